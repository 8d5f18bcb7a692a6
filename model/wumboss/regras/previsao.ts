import { distancia } from '../../grade/posicoes';
import { Arma } from '../Arma';
import { Item } from '../Item';
import type { Personagem } from '../Personagem';
import type { Submundo } from '../Submundo';

/** Um jeito de ferir um inimigo. */
export interface Recurso {
  /** A arma a empunhar. */
  readonly arma: Arma;
  /** O item a usar antes, para o golpe sair mais forte. */
  readonly reforco: Item | undefined;
  /** O dano de cada golpe. */
  readonly dano: number;
  /** Se o herói já tem tudo isso, pronto para usar. */
  readonly disponivel: boolean;
}

/** O que uma troca de golpes faria, nos dois sentidos. */
export interface Previsao {
  /** Quanto um golpe do herói tira do inimigo. */
  readonly danoCausado: number;
  /** Quanto um golpe do inimigo tira do herói. */
  readonly danoSofrido: number;
  /** Se o herói o alcança de onde está, com a arma que tem na mão. */
  readonly alcanca: boolean;
  /** Se um golpe dado agora seria devolvido na hora. */
  readonly haRevide: boolean;
  /** Quando o golpe do herói não tira nada: o que tiraria, a começar pelo que ele já tem. */
  readonly recursos: readonly Recurso[];
}

/** Faz as contas de uma troca de golpes, sem dar golpe nenhum. */
export function preverCombate(inimigo: Personagem, jogo: Submundo): Previsao {
  const { heroi, vigia } = jogo;
  const danoCausado = vigia.perguntar(heroi, 'danoContra', inimigo);
  const dePerto = distancia(heroi.posicao, inimigo.posicao) === 1;
  return {
    danoCausado,
    danoSofrido: vigia.perguntar(inimigo, 'danoContra', heroi),
    alcanca: vigia.perguntar(heroi, 'alcanca', inimigo.posicao, jogo),
    haRevide: inimigo.revida && dePerto && danoCausado < inimigo.vida,
    recursos: danoCausado > 0 ? [] : oQueFere(inimigo, jogo),
  };
}

function oQueFere(inimigo: Personagem, jogo: Submundo): Recurso[] {
  const { heroi, caverna, fabrica, vigia } = jogo;
  const naCaverna = [...heroi.mochila, ...caverna.salas.flatMap(({ itens }) => itens)];
  // Um item sem símbolo e sem frequência é de alguma aventura: só se fala dele se está nesta.
  const itens = fabrica.catalogo.exemplares
    .filter((peca) => peca instanceof Item)
    .filter(
      ({ ficha, tipo }) =>
        ficha.simbolo || ficha.frequencia || naCaverna.some((um) => um.tipo === tipo),
    );
  const aMao = ({ tipo }: Item): boolean => {
    const item = heroi.procurar(tipo);
    return item !== undefined && jogo.impedimento(item) === undefined;
  };

  const recursos: Recurso[] = [];
  for (const arma of itens.filter((item) => item instanceof Arma)) {
    const sozinha = vigia.tentar(arma, 'ataque', () => arma.ataque - inimigo.defesaTotal);
    if (sozinha === undefined) continue;
    const pronta = aMao(arma) && vigia.perguntar(arma, 'estaCarregada', heroi);
    // De uma arma que já fere sozinha, só vale citar o reforço que dá para usar agora.
    const reforcos = itens.filter(
      (item) => item.reforco > 0 && (sozinha <= 0 || (pronta && aMao(item))),
    );
    for (const reforco of [undefined, ...reforcos]) {
      const dano = sozinha + (reforco?.reforco ?? 0);
      const disponivel = pronta && (!reforco || aMao(reforco));
      if (dano > 0) recursos.push({ arma, reforco, dano, disponivel });
    }
  }
  return recursos.sort((a, b) => Number(b.disponivel) - Number(a.disponivel) || b.dano - a.dano);
}
