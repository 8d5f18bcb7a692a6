import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Passagem } from '../../../model/wumboss/entidades/terrenos/Passagem';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Terreno } from '../../../model/wumboss/Terreno';
import { nomeDoItem } from './descreverEntidades';
import { ehMecanismo, nomeDoMecanismo } from './mecanismos';

/** Com mais mecanismos iguais que isto, como em um matagal, só o mais próximo é citado. */
const MAXIMO_DE_IGUAIS = 6;

/** Algo que merece ser citado a quem não vê o desenho da sala. */
export interface Ponto {
  /** O mesmo texto, de um turno para outro, enquanto for a mesma coisa. */
  readonly chave: string;
  /** Como chamá-lo. */
  readonly nome: string;
  /** Onde está. */
  readonly posicao: Posicao;
  /** O inimigo, se for um e não estiver disfarçado. */
  readonly inimigo?: Personagem;
  /** Quem está ali, se não é hostil nem está disfarçado. */
  readonly pacifico?: Personagem;
  /** O que dizer a mais, quando se pede a descrição da sala. */
  readonly descricao?: string;
  /** Se é um mecanismo, cujo nome muda com o estado. */
  readonly mecanismo?: boolean;
  /** Se faz mal a quem pisa. */
  readonly perigoso?: boolean;
}

/** As criaturas, os itens, as portas e os terrenos especiais. Só entra o que a cena também mostra. */
export function pontosDaSala(jogo: Submundo): Ponto[] {
  const { sala, visao } = jogo;
  const conhecido = ({ posicao }: Entidade): boolean => visao.conhece(posicao);
  const fixo = (nome: string, { tipo, posicao }: Entidade): Ponto => ({
    chave: [tipo, nome, posicao.x, posicao.y].join(),
    nome,
    posicao,
  });
  const passagens: Terreno[] = [...sala.passagens, ...sala.saidas];
  const especiais = sala.terrenos
    .filter((um) => ehMecanismo(um) || (!um.solido && !um.oculto && um.tipo !== 'chao'))
    .filter((um) => conhecido(um) && !passagens.includes(um));
  const iguais = ({ tipo }: Terreno): number => especiais.filter((um) => um.tipo === tipo).length;
  const mecanismos = especiais.filter((um) => ehMecanismo(um) && iguais(um) <= MAXIMO_DE_IGUAIS);
  const pacificos = visao.personagens.filter(({ faccao }) => faccao !== 'hostil');
  return [
    ...[...visao.inimigos, ...pacificos].map((um) =>
      um.oculto ? fixo(um.disfarce, um) : pontoDoPersonagem(um),
    ),
    ...visao.itens.map((item) => fixo(nomeDoItem(item), item)),
    ...sala.passagens
      .filter(conhecido)
      .map((porta) => fixo(`${porta.ficha.nome} ${destinoDaPorta(porta, jogo)}`, porta)),
    ...sala.saidas
      .filter(conhecido)
      .map((saida) => fixo(saida.ficha.nome + (jogo.impedimento(saida) ? ' fechada' : ''), saida)),
    ...mecanismos.map((um) => ({
      ...fixo(nomeDoMecanismo(um, jogo), um),
      chave: [um.tipo, um.posicao.x, um.posicao.y].join(),
      descricao: um.ficha.descricao,
      perigoso: um.perigoso,
      mecanismo: true,
    })),
    ...umDeCadaTipo(
      especiais.filter((um) => !mecanismos.includes(um)),
      jogo.heroi.posicao,
    ),
  ];
}

/** O lado entra na chave: quem muda de lado é apresentado de novo. */
function pontoDoPersonagem(um: Personagem): Ponto {
  const { id, faccao, ficha, posicao } = um;
  const ponto = { chave: `${faccao},${id}`, nome: ficha.nome, posicao };
  if (faccao === 'hostil') return { ...ponto, inimigo: um };
  return { ...ponto, pacifico: um, descricao: ficha.descricao };
}

/** "para a sala 2 (Salão)", "para uma sala nova" ou "trancada". */
function destinoDaPorta({ trancada, destino }: Passagem, { caverna }: Submundo): string {
  const { visitada, nome } = caverna.sala(destino);
  if (trancada) return 'trancada';
  return visitada ? `para a sala ${destino} (${nome})` : 'para uma sala nova';
}

/** Um lago de veneno tem dezenas de casas, e só a mais próxima interessa. */
function umDeCadaTipo(terrenos: Terreno[], de: Posicao): Ponto[] {
  const passos = ({ posicao: { x, y } }: Terreno): number =>
    Math.abs(x - de.x) + Math.abs(y - de.y);
  terrenos.sort((a, b) => passos(b) - passos(a));
  const maisProximos = new Map(terrenos.map((terreno) => [terreno.tipo, terreno]));
  return [...maisProximos.values()].map(({ tipo, ficha, posicao, perigoso }) => {
    const quantos = terrenos.filter((terreno) => terreno.tipo === tipo).length;
    const nome = quantos > 1 ? `${ficha.nome} (${quantos} casas), a mais próxima` : ficha.nome;
    return { chave: tipo, nome, posicao, perigoso };
  });
}
