import { DIRECOES, ehDirecao, type Direcao } from '../grade/Direcao';
import { vizinha } from '../grade/posicoes';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import type { Posicao } from '../nucleo/Posicao';
import { simplificar } from '../nucleo/simplificar';
import type { Item } from './Item';
import type { Argumento, Opcao, Parametro } from './Parametro';
import type { Personagem } from './Personagem';
import type { Submundo } from './Submundo';

/** Norte, sul, leste ou oeste. */
export const DIRECAO: Parametro<Direcao> = {
  nome: 'DIREÇÃO',
  forma: 'direcao',
  resolver: exigirDirecao,
  opcoes: ({ heroi }) =>
    DIRECOES.map((lado) => ({ ...opcaoDe(lado), casa: vizinha(heroi.posicao, lado) })),
};

/** Uma casa que o herói vê, pela coluna e pela linha. */
export const CASA: Parametro<Posicao> = {
  nome: 'X Y',
  forma: 'casa',
  resolver(argumentos, { visao }) {
    const casa = tirarCasa(argumentos);
    if (visao.enxerga(casa)) return casa;
    throw new JogadaRecusada(`Daqui você não vê a casa (${casa.x}, ${casa.y}).`);
  },
  opcoes: ({ sala, visao }) =>
    sala.celulas.valores
      .filter(({ posicao }) => visao.enxerga(posicao))
      .map(({ posicao }) => opcaoNaCasa(`(${posicao.x}, ${posicao.y})`, posicao, posicao)),
};

/** Alguém que o herói vê e pode atacar: o de uma casa, ou o primeiro em uma direção. */
export const ALVO: Parametro<Personagem> = {
  nome: 'X Y ou DIREÇÃO',
  forma: 'alvo',
  resolver: (argumentos, jogo) =>
    typeof argumentos[0] === 'number'
      ? alvoNaCasa(tirarCasa(argumentos), jogo)
      : alvoNaDirecao(exigirDirecao(argumentos), jogo),
  opcoes: ({ visao }) =>
    visao.personagens
      .filter((um) => um.podeSerAtacado && !um.oculto)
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

/** Um número inteiro, entre dois limites. */
export function numero(minimo: number, maximo: number): Parametro<number> {
  return {
    nome: 'NÚMERO',
    forma: 'numero',
    resolver(argumentos) {
      const valor = Number(argumentos.shift());
      if (valor >= minimo && valor <= maximo) return valor;
      throw new JogadaRecusada(`O número deve ficar entre ${minimo} e ${maximo}.`);
    },
    // Um menu com mil botões não ajudaria ninguém: os números maiores se digitam.
    opcoes: () =>
      Array.from({ length: Math.min(maximo - minimo + 1, 20) }, (_, i) => opcaoDe(minimo + i)),
  };
}

/** Uma destas palavras. A ação a recebe do jeito que está escrita aqui. */
export function escolha<Palavra extends string>(...palavras: Palavra[]): Parametro<Palavra> {
  return {
    nome: palavras.join('|'),
    forma: 'palavra',
    palavras,
    resolver(argumentos) {
      const dita = String(argumentos.shift());
      const palavra = palavras.find((uma) => comoArgumento(uma) === dita);
      if (palavra !== undefined) return palavra;
      throw new JogadaRecusada(`Escolha entre: ${palavras.join(', ')}.`);
    },
    opcoes: () => palavras.map((uma) => ({ ...opcaoDe(uma), argumentos: [comoArgumento(uma)] })),
  };
}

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

function alvoNaCasa(casa: Posicao, { visao }: Submundo): Personagem {
  const alvo = visao.personagemEm(casa);
  if (alvo?.podeSerAtacado) return alvo;
  throw new JogadaRecusada(`Não há inimigo à vista em (${casa.x}, ${casa.y}).`);
}

function alvoNaDirecao(direcao: Direcao, { heroi, visao }: Submundo): Personagem {
  let casa = vizinha(heroi.posicao, direcao);
  for (; visao.enxerga(casa); casa = vizinha(casa, direcao)) {
    const alvo = visao.personagemEm(casa);
    if (alvo?.podeSerAtacado) return alvo;
  }
  throw new JogadaRecusada(`Não há inimigo à vista para o ${direcao}.`);
}
