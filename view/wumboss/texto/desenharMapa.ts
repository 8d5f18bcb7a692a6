import type { Submundo } from '../../../model/wumboss/Submundo';
import { aparenciaDe, type Aparencia } from './aparencia';
import type { Pintar } from '../../comum/texto/cores';

/** O maior pedaço de sala que cabe em um terminal de 80 por 24. */
const JANELA = { colunas: 25, linhas: 15 };
/** Até esta largura de sala, sobra espaço para a legenda ao lado do mapa. */
const COLUNAS_COM_LEGENDA = 15;

const AMEACA: Aparencia = { desenho: '[ ]', nome: 'Ataque no próximo turno', cor: 'alarme' };

/** A sala como o herói a conhece, com as coordenadas e a legenda. Devolve uma linha por item. */
export function desenharMapa(jogo: Submundo, pintar: Pintar): string[] {
  const { heroi, sala } = jogo;
  const colunas = trecho(heroi.posicao.x, sala.celulas.largura, JANELA.colunas);
  const linhas = trecho(heroi.posicao.y, sala.celulas.altura, JANELA.linhas);
  const ameacadas = sala.hostis.flatMap(({ casasAmeacadas }) => casasAmeacadas);
  const legenda = new Map<string, Aparencia>();

  const desenharCasa = (x: number, y: number): string => {
    const aparencia = aparenciaDe(sala.celula({ x, y }), jogo);
    if (aparencia) legenda.set(aparencia.nome, aparencia);
    const { desenho = '   ', cor = 'normal' } = aparencia ?? {};
    if (!ameacadas.some((casa) => casa.x === x && casa.y === y)) return pintar(desenho, cor);
    legenda.set(AMEACA.nome, AMEACA);
    return pintar(`[${desenho.charAt(1)}]`, AMEACA.cor);
  };
  const numero = (valor: number, doHeroi: number): string =>
    pintar(`${String(valor).padStart(2)} `, valor === doHeroi ? 'azul' : 'apagado');

  const mapa = [
    pintar('y\\x ', 'apagado') + colunas.map((x) => numero(x, heroi.posicao.x)).join(''),
    ...linhas.map(
      (y) => `${numero(y, heroi.posicao.y)} ${colunas.map((x) => desenharCasa(x, y)).join('')}`,
    ),
  ];
  const itens = [...legenda.values()]
    .sort((a, b) => importancia(a) - importancia(b) || (a.nome < b.nome ? -1 : 1))
    .map(
      ({ desenho, nome, cor }) => `${pintar(desenho, cor === 'apagado' ? 'normal' : cor)} ${nome}`,
    );

  const cabeAoLado = colunas.length <= COLUNAS_COM_LEGENDA && itens.length <= linhas.length;
  if (cabeAoLado) return mapa.map((linha, y) => `${linha}   ${itens[y - 1] ?? ''}`.trimEnd());

  const embaixo: string[] = [];
  while (itens.length > 0) {
    embaixo.push(
      (embaixo.length === 0 ? 'Legenda:' : '').padEnd(9) + itens.splice(0, 3).join('   '),
    );
  }
  return [...mapa.map((linha) => linha.trimEnd()), ...embaixo];
}

/** As coordenadas que aparecem. Se a sala não cabe inteira, a janela acompanha o herói. */
function trecho(centro: number, total: number, maximo: number): number[] {
  const tamanho = Math.min(total, maximo);
  const inicio = Math.max(0, Math.min(centro - Math.floor(tamanho / 2), total - tamanho));
  return Array.from({ length: tamanho }, (_, indice) => inicio + indice);
}

/** Na legenda vêm primeiro o herói e o que o ameaça; o cenário fica para o fim. */
function importancia({ desenho, cor }: Aparencia): number {
  if (desenho === ' @ ') return -1;
  const lugar = ['azul', 'alarme', 'vermelho', 'forte', 'amarelo', 'verde', 'roxo'].indexOf(cor);
  return lugar < 0 ? 99 : lugar;
}
