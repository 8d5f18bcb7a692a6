/** O nome de cada pasta de jogo, na ordem em que a API os mostra. */
const JOGOS: ReadonlyMap<string, string> = new Map([
  ['', 'Núcleo e serviços'],
  ['wumboss', 'Wumboss'],
  ['fliperama', 'Todo jogo em tempo real'],
  ['cobrinha', 'Cobrinha'],
  ['pacgo', 'PacGo'],
  ['ervas', 'Ervas e Peste'],
  ['espaco', 'Gatos no Espaço'],
]);

/** O nome do jogo a que um caminho pertence. Um jogo que não está na lista leva o nome da pasta. */
function jogoDe(caminho: string): string {
  const pasta = caminho.split('/').find((nivel) => JOGOS.has(nivel));
  const novo = /^model\/(?!nucleo\b|grade\b)([^/.]+)(\/|$)/.exec(caminho)?.[1];
  return JOGOS.get(pasta ?? novo ?? '') ?? novo ?? '';
}

/** Separa os itens por jogo, sem os jogos que ficariam vazios. */
export function porJogo<T>(itens: readonly T[], caminhoDe: (item: T) => string): [string, T[]][] {
  const grupos = new Map([...JOGOS.values()].map((nome): [string, T[]] => [nome, []]));
  for (const item of itens) {
    const jogo = jogoDe(caminhoDe(item));
    grupos.set(jogo, [...(grupos.get(jogo) ?? []), item]);
  }
  return [...grupos].filter(([, doJogo]) => doJogo.length > 0);
}
