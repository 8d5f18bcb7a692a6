/** Manda um comando, e devolve tudo o que o jogo disse em resposta. */
export type Conversar = (comando: string) => Promise<string> | string;

const MAXIMO_DE_COMANDOS = 600;
const NAO_SE_PEGA = /^(Porta|Saída|Poça)/;

/**
 * Joga uma caverna clássica sem ver nada, sem `dica` e sem acesso ao modelo: só com o que o jogo diz.
 * É a prova de que as palavras bastam. Devolve a última fala.
 */
export async function jogarDeOuvido(conversar: Conversar): Promise<string> {
  let fala = '';
  let sala = '';
  const itens = new Set<string>();
  let explorada = false;

  const decidir = (descricao: string): string => {
    const [, numero = '', x, y] = /^Sala (\d+).*Você está em \((\d+), (\d+)\)/.exec(descricao)!;
    if (numero !== sala) [sala, explorada] = [numero, (itens.clear(), false)];
    explorada ||= /já conhece a sala toda|No caminho do que falta/.test(fala);
    const pontos = [...descricao.matchAll(/- (.*?): (.*?), em \((\d+), (\d+)\)\.(.*)/g)].map(
      ([, nome, onde, x, y, resto]) => ({ nome, onde, casa: `${x} ${y}`, resto }),
    );
    for (const { nome, casa, resto } of pontos)
      if (!resto && !NAO_SE_PEGA.test(nome)) itens.add(casa);
    itens.delete(`${x} ${y}`);
    if (fala.includes('caminho seguro')) itens.delete([...itens][0]);

    const fuga = /escapar indo para o (\w+)/.exec(fala)?.[1];
    const vizinho = pontos.find(({ onde, resto }) => resto && /^1 \w+ \w+$/.test(onde));
    const feriveis = pontos.filter(({ resto }) => /Você tira [1-9]/.test(resto));
    if (fala.includes('Você pegou a Espada')) return 'equipar espada';
    const [, vida, dano] = /Vida (\d+) .*Você tira (\d+)/.exec(vizinho?.resto ?? '') ?? [];
    const ultimoGolpe = Number(dano) >= Number(vida);
    if (fuga && !ultimoGolpe && vizinho?.nome !== 'Gatinho Fofo') return `mover ${fuga}`;
    if (vizinho && feriveis.includes(vizinho)) return `atacar ${vizinho.casa}`;
    if (vizinho?.nome === 'Wumboss') return /Elixir|frasco/.test(fala) ? 'esperar' : 'beber elixir';
    if (feriveis.length > 0) return 'esperar';
    if (!explorada) return 'explorar';
    if (itens.size > 0) return `ir ${[...itens][0]}`;
    const porta = pontos.find(({ nome }) => /Saída$|sala nova|trancada/.test(nome));
    return porta && !fala.includes('caminho seguro') ? `ir ${porta.casa}` : 'esperar';
  };

  for (let vez = 0; vez < MAXIMO_DE_COMANDOS && !/Vitória|Derrota/.test(fala); vez++) {
    fala = await conversar(decidir(await conversar('olhar')));
  }
  return fala;
}
