import type { Posicao } from '../../../model/nucleo/Posicao';
import { criarTela } from '../../../view/comum/arte/Arte';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { simboloDe } from '../aventura/casas';
import { cabeNaSala } from '../aventura/pintura';
import { salaDe } from '../aventura/Roteiro';
import { escreverVerbete } from '../../../controller/arquivos/aventura/escreverAventura';
import type { Achado } from '../conferir';
import type { Trecho } from '../JogoDeMapas';
import { medir, simboloEm, type Mapa } from '../Mapa';
import type { Pincel } from '../Pincel';
import { desenhar } from './desenhar';
import { insignia } from './pecas';

/** Os tamanhos que uma casa pode ter na tela, em pixels. */
const AMPLIACOES = [8, 16, 24, 32, 48, 64] as const;
const FOLGA = 16;

const limitar = (valor: number, menor: number, maior: number): number =>
  Math.max(menor, Math.min(valor, maior));

/** Põe um elemento sobre algumas casas. O CSS multiplica os números pelo lado de uma. */
export function cobrir<E extends HTMLElement>(elemento: E, trecho: Partial<Trecho>): E {
  for (const [nome, valor] of Object.entries(trecho)) {
    elemento.style.setProperty(`--${nome}`, `${valor}`);
  }
  return elemento;
}

function nomearCasa({ jogo, linhas, aventura }: Mapa, casa: Posicao): string {
  const letra = simboloEm(linhas, casa) ?? '';
  const nome = jogo.pecas.get(letra)?.nome;
  const verbete = aventura && salaDe(aventura).legenda[simboloDe(salaDe(aventura), casa)];
  if (verbete?.tipo === 'porta') return `${nome} para ${verbete.para}`;
  return nome ?? `"${verbete ? escreverVerbete(verbete) : letra}"`;
}

/** O mapa na tela, com o cursor e as marcas. Só a parte visível é desenhada: ele pode ser enorme. */
export class Quadro {
  /** Diz o que há sob o cursor. */
  readonly legenda = comAtributos(criar('p', 'sob-o-cursor'), { role: 'status' });
  /** A casa em que o teclado pinta. */
  cursor: Posicao = { x: 1, y: 1 };
  private readonly tela = criarTela();
  private readonly mira = criar('div', 'mira');
  private readonly marcas = comAtributos(criar('div'), { 'aria-hidden': true });
  /** O mapa inteiro. */
  readonly folha = criar('div', 'folha', this.tela.canvas, this.marcas, this.mira);
  /** A janela que rola, e que recebe as teclas. */
  readonly elemento = comAtributos(criar('div', 'quadro caverna', this.folha), {
    tabindex: 0,
    role: 'application',
    'aria-label': 'Mapa',
    'aria-description': 'As setas movem o cursor, e Espaço pinta.',
  });
  private lado = 32;
  /** Enquanto ninguém escolhe uma ampliação, vale a maior em que o mapa cabe. */
  private automatico = true;
  private achados: readonly Achado[] = [];
  private pedido = 0;

  /** @param pincel - De onde vem o mapa, já com o traço em andamento. */
  constructor(private readonly pincel: Pincel) {
    const { eventos } = pincel.prancheta;
    eventos.on('trocou', () => {
      this.automatico = true;
      this.cursor = { x: 1, y: 1 };
      this.elemento.scrollTo(0, 0);
    });
    eventos.on('mudou', () => this.arrumar());
    pincel.eventos.on('riscou', () => this.redesenhar());
    this.elemento.addEventListener('scroll', () => this.redesenhar());
    new ResizeObserver(() => this.arrumar()).observe(this.elemento);
  }

  /** A casa sob um ponto da janela. Ela pode estar fora do mapa. */
  casaEm({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Posicao {
    const { left, top } = this.folha.getBoundingClientRect();
    const emCasas = (pixels: number): number => Math.floor(pixels / this.lado);
    return { x: emCasas(clientX - left), y: emCasas(clientY - top) };
  }

  /** Leva o cursor à casa do mapa mais próxima desta. */
  apontar({ x, y }: Posicao): void {
    const { largura, altura } = medir(this.pincel.mapa.linhas);
    const casa = { x: limitar(x, 0, largura - 1), y: limitar(y, 0, altura - 1) };
    this.cursor = casa;
    cobrir(this.mira, casa);
    const nome = nomearCasa(this.pincel.mapa, casa);
    const achado = this.achados.find((um) => um.casa?.x === casa.x && um.casa.y === casa.y);
    const { mapa, simbolo, liga } = this.pincel;
    const naoCabe = mapa.aventura && !liga && !cabeNaSala(mapa.aventura, casa, simbolo);
    const nota = achado?.mensagem ?? (naoCabe ? 'Na borda só cabem paredes e portas.' : '');
    const texto = `Linha ${casa.y + 1}, coluna ${casa.x + 1}: ${nome}. ${nota}`;
    if (this.legenda.textContent !== texto) this.legenda.textContent = texto;
  }

  /** Como {@link apontar}, e rola o mapa até o cursor aparecer. */
  irPara(casa: Posicao): void {
    this.apontar(casa);
    this.mira.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Marca as casas em que há algo a corrigir. */
  marcar(achados: readonly Achado[]): void {
    this.achados = achados;
    const marcas = achados.map(
      ({ casa, tipo }) => casa && cobrir(criar('div', `achado ${tipo}`, insignia(tipo)), casa),
    );
    // Os erros vêm primeiro na lista, e têm de ficar por cima dos avisos.
    preencher(this.marcas, ...marcas.reverse());
    this.apontar(this.cursor);
  }

  /** Aproxima, com 1, ou afasta, com -1. */
  ampliar(sentido: 1 | -1): void {
    this.automatico = false;
    this.lado = AMPLIACOES[AMPLIACOES.findIndex((um) => um === this.lado) + sentido] ?? this.lado;
    this.arrumar();
    this.irPara(this.cursor);
  }

  private arrumar(): void {
    const tamanho = medir(this.pincel.mapa.linhas);
    const { offsetWidth, offsetHeight } = this.elemento;
    const cabem = AMPLIACOES.filter(
      (lado) =>
        lado * tamanho.largura + FOLGA <= offsetWidth &&
        lado * tamanho.altura + FOLGA <= offsetHeight,
    );
    // Menor que 16, uma casa serve para ver o conjunto, mas não para acertar um clique.
    if (this.automatico) this.lado = Math.max(16, ...cabem);
    cobrir(this.folha, tamanho).style.setProperty('--lado', `${this.lado}px`);
    this.apontar(this.cursor);
    this.redesenhar();
  }

  private redesenhar(): void {
    cancelAnimationFrame(this.pedido);
    this.pedido = requestAnimationFrame(() => {
      const { mapa } = this.pincel;
      const { largura, altura } = medir(mapa.linhas);
      const { left, top, right, bottom } = this.elemento.getBoundingClientRect();
      const de = this.casaEm({ clientX: left, clientY: top });
      const ate = this.casaEm({ clientX: right, clientY: bottom });
      const [x, y] = [limitar(de.x, 0, largura - 1), limitar(de.y, 0, altura - 1)];
      const trecho = {
        x,
        y,
        largura: limitar(ate.x + 1, x + 1, largura) - x,
        altura: limitar(ate.y + 1, y + 1, altura) - y,
      };
      cobrir(desenhar(mapa, trecho, this.tela), trecho);
    });
  }
}
