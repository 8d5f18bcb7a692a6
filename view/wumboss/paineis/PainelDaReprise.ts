import {
  BarraDeFerramentas,
  pintarFerramenta,
  type Ferramenta,
} from '../../comum/dom/BarraDeFerramentas';
import { comAtributos, criar, regiao } from '../../comum/dom/dom';
import './extras.css';

/** O que o painel mostra de uma reprise, e por onde manda nela. */
export interface EstadoDaReprise {
  /** Quantas jogadas já passaram. */
  readonly posicao: number;
  /** Quantas há. */
  readonly total: number;
  /** Se está andando sozinha. */
  readonly tocando: boolean;
  /** Quantas vezes mais rápida que o normal. */
  readonly velocidade: number;
  /** Recebe o comando de cada botão. */
  cumprir(comando: string): void;
  /** Recebe a jogada para onde o cursor foi arrastado. */
  arrastar(posicao: number): void;
}

function botoes({ tocando, velocidade }: EstadoDaReprise): Ferramenta[] {
  return [
    { nome: 'Recuar', comando: 'recuar', icone: 'voltar', tecla: '←' },
    {
      nome: tocando ? 'Pausar' : 'Tocar',
      comando: 'alternar',
      icone: tocando ? 'pausa' : 'tocar',
      tecla: 'Espaço',
    },
    { nome: 'Avançar', comando: 'avancar', icone: 'avancar', tecla: '→' },
    { nome: 'Do começo', comando: 'rebobinar', icone: 'desfazer', tecla: 'R' },
    { nome: `Ritmo ${velocidade}×`, comando: 'acelerar', icone: 'acelerar', tecla: 'V' },
    { nome: 'Sair', comando: 'sair', icone: 'fechar', tecla: 'Esc' },
  ];
}

/** Os controles de uma reprise. Eles tomam o lugar da barra de botões e do console. */
export class PainelDaReprise {
  private readonly legenda = criar('span', 'rotulo');
  private readonly cursor = comAtributos(criar('input'), { type: 'range', 'aria-label': 'Jogada' });
  private readonly fita = criar('div', 'fita', this.legenda, this.cursor);

  /** @param estado - A reprise. */
  constructor(private readonly estado: EstadoDaReprise) {
    new BarraDeFerramentas(botoes(estado), (comando) => estado.cumprir(comando));
    this.cursor.max = String(estado.total);
    this.cursor.oninput = () => estado.arrastar(this.cursor.valueAsNumber);
    this.cursor.onpointerup = () => this.cursor.blur();
    regiao('diario').append(this.fita);
  }

  /** Põe os controles em dia. */
  desenhar(): void {
    const { estado } = this;
    botoes(estado).forEach(pintarFerramenta);
    this.cursor.value = String(estado.posicao);
    this.legenda.textContent = `Reprise ${estado.velocidade}× · jogada ${estado.posicao} de ${estado.total}`;
  }

  /** Sai da página. */
  remover(): void {
    this.fita.remove();
  }
}
