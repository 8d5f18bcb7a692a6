import { criarTela } from '../../../view/comum/arte/Arte';
import { movimentoReduzido } from '../../../view/comum/motor/movimentoReduzido';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { caixaDeMarcar } from '../campos';
import type { Cores } from './cores';
import { EM_BRANCO, type Letras } from './Desenho';
import { pintarLetras } from './miniatura';

const TEMPO_DO_QUADRO = 500;

/** A prévia: os quadros de uma pose, um depois do outro, sobre o chão da caverna. */
export class Animacao {
  private readonly pincel = criarTela();
  private tocando = !movimentoReduzido();
  /** A prévia, com a caixa que a faz parar. */
  readonly elemento = criar(
    'div',
    'animacao',
    comAtributos(this.pincel.canvas, { role: 'img', 'aria-label': 'Prévia da animação' }),
    caixaDeMarcar(['Animar'], this.tocando, (marcada) => (this.tocando = marcada)),
  );
  private quadros: readonly Letras[] = [];
  private vez = 0;

  constructor(private readonly cores: Cores) {
    setInterval(() => {
      const seMexe = this.tocando && this.quadros.length > 1;
      if (seMexe && this.elemento.offsetParent) this.mostrar(this.quadros, this.vez + 1);
    }, TEMPO_DO_QUADRO);
  }

  /** Troca os quadros, e mostra já um deles. */
  mostrar(quadros: readonly Letras[], vez: number): void {
    [this.quadros, this.vez] = [quadros, vez % quadros.length];
    pintarLetras(quadros[this.vez] ?? EM_BRANCO, this.cores, this.pincel);
  }
}
