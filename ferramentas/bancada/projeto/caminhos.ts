import type { Projeto } from './Projeto';

const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];
const PARTE = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_. -]*[\p{L}\p{M}\p{N}_-])?$/u;
const RESERVADO_NO_WINDOWS = /(^|\/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)/i;

/** Diz se um caminho fica dentro de uma das pastas do jogo, em qualquer sistema. */
export function ehCaminho(caminho: string): boolean {
  const [pasta = '', ...partes] = caminho.split('/');
  const partesServem = partes.length > 0 && partes.every((parte) => PARTE.test(parte));
  return caminho.length <= 200 && PASTAS.includes(pasta) && partesServem;
}

/**
 * Confere o caminho de um arquivo novo, que um dia pode ir, no zip, para um disco de verdade.
 * @throws Error com a mensagem para a pessoa.
 */
export function conferirCaminhoNovo(caminho: string, projeto: Projeto): void {
  if (!ehCaminho(caminho)) {
    throw new Error(
      `O nome "${caminho}" não serve. Comece por uma das pastas (${PASTAS.join(', ')}) e use ` +
        'só letras, números, ponto, hífen e barra, como em model/Dragao.ts.',
    );
  }
  if (RESERVADO_NO_WINDOWS.test(caminho)) {
    throw new Error(`O Windows não aceita um arquivo chamado "${caminho}". Escolha outro nome.`);
  }
  const comoPasta = (nome: string): string => `${nome.toLowerCase()}/`;
  const novo = comoPasta(caminho);
  const xara = [...projeto.keys()].find(
    (outro) => comoPasta(outro).startsWith(novo) || novo.startsWith(comoPasta(outro)),
  );
  if (xara) throw new Error(`O nome "${caminho}" se confunde com ${xara}. Escolha outro.`);
}

/** O nome de um arquivo, sem as pastas. */
export function nomeDoArquivo(caminho: string): string {
  return caminho.slice(caminho.lastIndexOf('/') + 1);
}

/** As pastas de um arquivo, com a barra do fim. */
export function pastaDoArquivo(caminho: string): string {
  return caminho.slice(0, caminho.lastIndexOf('/') + 1);
}

/** Diz se o arquivo passa pelo compilador. */
export function ehCodigo(caminho: string): boolean {
  return caminho.endsWith('.ts');
}
