import { DIRECOES, ehDirecao, type Direcao } from '../grade/Direcao';
import { mesmaPosicao, vizinha } from '../grade/posicoes';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import type { Posicao } from '../nucleo/Posicao';
import { simplificar } from '../nucleo/simplificar';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Argumento, Opcao, Parametro } from './Parametro';
import type { Submundo } from './Submundo';

/** Norte, sul, leste ou oeste. */
export const DIRECAO: Parametro<Direcao> = {
  nome: 'DIREÇÃO',
  forma: 'direcao',
  resolver: exigirDirecao,
  opcoes: ({ heroi }) =>
    DIRECOES.map((lado) => ({ ...opcaoDe(lado), casa: vizinha(heroi.posicao, lado) })),
};

/** Um inimigo que o herói vê: o de uma casa, ou o primeiro em uma direção. */
export const ALVO: Parametro<Inimigo> = {
  nome: 'X Y ou DIREÇÃO',
  forma: 'alvo',
  resolver: (argumentos, jogo) =>
    typeof argumentos[0] === 'number'
      ? alvoNaCasa(tirarCasa(argumentos), jogo)
      : alvoNaDirecao(exigirDirecao(argumentos), jogo),
  opcoes: ({ visao }) =>
    visao.inimigos
      .filter((um) => !um.oculto)
      .map((um) => opcaoNaCasa(um.ficha.nome, um, um.posicao)),
};

/** Um item da mochila, pelo id ou pelo nome. */
export const ITEM: Parametro<Item> = {
  nome: 'ITEM',
  forma: 'item',
  resolver(argumentos, { heroi, fabrica }) {
    const tipo = String(argumentos.shift());
    const item = heroi.procurar(tipo);
    if (item) return item;
    const nome = fabrica.catalogo.porId(tipo)?.ficha.nome ?? tipo;
    throw new JogadaRecusada(`Você não tem ${nome} na mochila.`);
  },
  opcoes: ({ heroi }) =>
    heroi.mochila.map((item) => ({
      rotulo: item.ficha.nome,
      argumentos: [item.tipo],
      valor: item,
    })),
};

/** Como uma escolha vai no comando: "Bola de Fogo" vira `bola-de-fogo`. */
export function comoArgumento(palavra: string): string {
  return simplificar(palavra).trim().replace(/\s+/g, '-');
}

function opcaoDe(valor: Argumento): Opcao {
  return { rotulo: String(valor), argumentos: [valor], valor };
}

function opcaoNaCasa(rotulo: string, valor: unknown, casa: Posicao): Opcao {
  return { rotulo, argumentos: [casa.x, casa.y], valor, casa };
}

function exigirDirecao(argumentos: Argumento[]): Direcao {
  const valor = argumentos.shift();
  if (ehDirecao(valor)) return valor;
  throw new JogadaRecusada('Falta a direção: norte, sul, leste ou oeste.');
}

function tirarCasa(argumentos: Argumento[]): Posicao {
  const [x, y] = argumentos.splice(0, 2);
  if (typeof x === 'number' && typeof y === 'number') return { x, y };
  throw new JogadaRecusada('Falta a casa: a coluna e a linha, como em "3 4".');
}

/** O inimigo que o herói vê nesta casa. Atacar no escuro não revela quem está lá. */
function inimigoAVista(casa: Posicao, { visao }: Submundo): Inimigo | undefined {
  return visao.inimigos.find(({ posicao }) => mesmaPosicao(posicao, casa));
}

function alvoNaCasa(casa: Posicao, jogo: Submundo): Inimigo {
  const alvo = inimigoAVista(casa, jogo);
  if (alvo) return alvo;
  throw new JogadaRecusada(`Não há inimigo à vista em (${casa.x}, ${casa.y}).`);
}

function alvoNaDirecao(direcao: Direcao, jogo: Submundo): Inimigo {
  let casa = vizinha(jogo.heroi.posicao, direcao);
  for (; jogo.visao.enxerga(casa); casa = vizinha(casa, direcao)) {
    const alvo = inimigoAVista(casa, jogo);
    if (alvo) return alvo;
  }
  throw new JogadaRecusada(`Não há inimigo à vista para o ${direcao}.`);
}
