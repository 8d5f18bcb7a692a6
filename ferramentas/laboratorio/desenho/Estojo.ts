import type { Posicao } from '../../../model/nucleo/Posicao';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { caixaDeMarcar, Escolha } from '../campos';
import type { Cores } from './cores';
import { VAZIO, type Letras } from './Desenho';
import { encher, letraEm, refletir, riscar } from './pinceis';

const FERRAMENTAS = ['Lápis', 'Borracha', 'Balde', 'Conta-gotas'] as const;
const PRIMEIRA_COR = 'R';

/** As ferramentas e as cores, e o que a escolhida faz em um quadro. */
export class Estojo {
  /** Lápis, borracha, balde e conta-gotas. */
  readonly ferramentas = new Escolha('Ferramenta', 'ferramentas', FERRAMENTAS, (nome) =>
    criar('span', 'tecla', nome),
  );
  /** Com ele, o que se pinta de um lado sai também do outro. */
  readonly espelho = caixaDeMarcar(['Espelho'], false, (ligado) => (this.espelhando = ligado));
  /** As cores. */
  readonly paleta: Escolha<string>;
  private espelhando = false;

  constructor(cores: Cores) {
    this.paleta = new Escolha('Cor', 'paleta', [VAZIO, ...cores.keys()], (letra) => {
      const { cor, nome = 'transparente' } = cores.get(letra) ?? {};
      const amostra = criar('span', 'amostra', criar('span', 'so-para-leitores', nome));
      if (cor) amostra.style.background = cor;
      return comAtributos(amostra, { title: `${nome} (${letra})` });
    });
    this.paleta.valor = PRIMEIRA_COR;
    // Quem escolhe uma cor quer pintar com ela.
    this.paleta.elemento.addEventListener('change', () => {
      if (this.ferramentas.valor !== 'Balde') this.ferramentas.valor = 'Lápis';
    });
  }

  /** O quadro depois de um toque. */
  aplicar(letras: Letras, de: Posicao, ate: Posicao, apagando: boolean): Letras {
    const ferramenta = this.ferramentas.valor;
    if (ferramenta === 'Conta-gotas' && !apagando) {
      this.paleta.valor = letraEm(letras, ate);
      return letras;
    }
    const letra = apagando || ferramenta === 'Borracha' ? VAZIO : this.paleta.valor;
    const tocar = (quadro: Letras, a: Posicao, b: Posicao): Letras =>
      ferramenta === 'Balde' ? encher(quadro, b, letra) : riscar(quadro, a, b, letra);
    const pintado = tocar(letras, de, ate);
    return this.espelhando ? tocar(pintado, refletir(de), refletir(ate)) : pintado;
  }

  /** O fim de um traço. Depois de pegar uma cor, volta-se ao lápis. */
  soltar(): void {
    if (this.ferramentas.valor === 'Conta-gotas') this.ferramentas.valor = 'Lápis';
  }
}
