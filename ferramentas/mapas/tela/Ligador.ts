import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Porta } from '../../../model/wumboss/aventura/portas';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { tecla } from '../../bancada/editor/pecas';
import { pecaEm, type Ponto } from '../aventura/casas';
import { exigirOrigem, ligar } from '../aventura/fios';
import { exigirParede, moverPorta } from '../aventura/portas';
import type { AventuraAberta, Roteiro } from '../aventura/Roteiro';
import type { Pincel } from '../Pincel';
import { perguntarPelaPorta } from './janelaDaPorta';
import { cobrir, type Quadro } from './Quadro';

/** O primeiro de dois toques: a porta que vai mudar de lugar, ou a casa de onde sai um fio. */
interface Metade extends Ponto {
  readonly roteiro: Roteiro;
  readonly porta?: Porta;
}

/** Atende os toques das ferramentas Porta e Fio, e diz a cada passo o que falta fazer. */
export class Ligador {
  private readonly frase = comAtributos(criar('p'), { role: 'status' });
  private readonly desistir = tecla('Desistir', () => this.esperar(undefined));
  /** A faixa com a instrução. Com outra ferramenta, some. */
  readonly elemento = criar('div', 'instrucao', this.frase, this.desistir);
  private readonly marca = criar('div', 'escolhida');
  private metade: Metade | undefined;

  /**
   * @param pincel - De onde vêm os toques.
   * @param quadro - Onde marcar a casa do primeiro.
   */
  constructor(
    private readonly pincel: Pincel,
    quadro: Quadro,
  ) {
    quadro.folha.append(this.marca);
    quadro.elemento.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && this.esperar(undefined),
    );
    pincel.eventos.on('escolheu', () => this.esperar(undefined));
    pincel.eventos.on('tocou', (casa) => this.atender(casa));
    pincel.prancheta.eventos.on('mudou', () => {
      // Um fio atravessa salas, mas não uma edição, que pode ter tirado a ponta dele do lugar.
      const { metade } = this;
      this.esperar(
        metade?.roteiro === this.aventura?.roteiro && !metade?.porta ? metade : undefined,
      );
    });
    this.esperar(undefined);
  }

  private get aventura(): AventuraAberta | undefined {
    return this.pincel.prancheta.mapa.aventura;
  }

  private atender(casa: Posicao): void {
    const { aventura } = this;
    try {
      if (aventura && this.pincel.ferramenta === 'porta') this.atenderPorta(aventura, casa);
      else if (aventura) this.atenderFio(aventura, { sala: aventura.aberta, casa });
    } catch (erro) {
      if (!(erro instanceof ErroDeOpcao)) throw erro;
      this.dizer(erro.message, 'recusa');
    }
  }

  private atenderPorta(aventura: AventuraAberta, casa: Posicao): void {
    const { prancheta } = this.pincel;
    const porta = this.metade?.porta;
    exigirParede(aventura, casa);
    if (porta) prancheta.editar((atual) => moverPorta(atual, porta, casa));
    this.esperar(undefined);
    if (porta) return;
    perguntarPelaPorta(prancheta, casa, (movida) =>
      this.esperar({ roteiro: aventura.roteiro, sala: aventura.aberta, casa, porta: movida }),
    );
  }

  private atenderFio(aventura: AventuraAberta, ponto: Ponto): void {
    const origem = this.metade;
    if (!origem) {
      exigirOrigem(aventura, ponto);
      return this.esperar({ ...ponto, roteiro: aventura.roteiro });
    }
    this.pincel.prancheta.editar((atual) => ligar(atual, origem, ponto));
    this.esperar(undefined);
    const [de, para] = [origem, ponto].map((um) => pecaEm(aventura, um)?.nomeComArtigo);
    this.dizer(`Agora ${de} aciona ${para}.`, 'feito');
  }

  private esperar(metade: Metade | undefined): void {
    const { aventura, pincel } = this;
    this.metade = metade;
    this.desistir.hidden = !metade;
    this.marca.hidden = !metade || metade.sala !== aventura?.aberta;
    if (metade) cobrir(this.marca, metade.casa);
    this.elemento.hidden = pincel.ferramenta !== 'porta' && pincel.ferramenta !== 'fio';
    if (metade?.porta) this.dizer('Escolha, na parede, o novo lugar da porta.');
    else if (metade && aventura) {
      const quem = pecaEm(aventura, metade)?.nomeComArtigo;
      this.dizer(`Agora escolha o que ${quem} aciona, nesta sala ou em outra.`);
    } else if (pincel.ferramenta === 'fio')
      this.dizer('Escolha de onde sai o fio: uma alavanca, uma laje…');
    else this.dizer('Escolha uma casa da parede em volta, ou uma porta que já existe.');
  }

  private dizer(texto: string, estado = ''): void {
    this.elemento.dataset.estado = estado;
    if (this.frase.textContent !== texto) preencher(this.frase, texto);
  }
}
