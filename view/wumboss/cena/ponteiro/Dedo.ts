import { inject, injectable, preDestroy } from 'inversify';
import { ouvirDeslizes } from '../../../comum/dom/ouvirDeslizes';
import { ENVIAR, type Enviar } from '../../../tokens';
import { CenaDaSala } from '../CenaDaSala';

/** Um toque que dura mais milissegundos que isto é de quem só quer ler o balão. */
const TOQUE_LONGO = 450;

/** Os gestos que o mouse não tem: deslizar dá um passo, e segurar uma casa a explica sem jogar. */
@injectable()
export class Dedo {
  private readonly fim = new AbortController();
  /** O toque em curso, ou o último. Com o mouse, nenhum. */
  private toque: { inicio: number; jaServiu: boolean } | undefined;

  /**
   * @param cena - Onde se toca.
   * @param enviar - Por onde os comandos saem.
   */
  constructor(@inject(CenaDaSala) cena: CenaDaSala, @inject(ENVIAR) enviar: Enviar) {
    const { moldura } = cena.motor;
    // Na captura, a moldura fica sabendo antes do `Ponteiro`, e pode não deixar o clique chegar a ele.
    const jeito = { capture: true, signal: this.fim.signal };
    const encostar = ({ pointerType, timeStamp }: PointerEvent): void => {
      this.toque = pointerType === 'mouse' ? undefined : { inicio: timeStamp, jaServiu: false };
    };
    const clicar = (evento: MouseEvent): void => {
      const { toque } = this;
      if (toque && (toque.jaServiu || evento.timeStamp - toque.inicio > TOQUE_LONGO)) {
        evento.stopPropagation();
      }
    };
    moldura.addEventListener('pointerdown', encostar, jeito);
    moldura.addEventListener('click', clicar, jeito);
    moldura.addEventListener(
      'contextmenu',
      (evento) => this.toque && evento.preventDefault(),
      jeito,
    );
    ouvirDeslizes(moldura, this.fim.signal, ({ rumo }) => {
      // Um passo por gesto: a curva que o polegar faz ao sair da tela não gasta um turno.
      if (!this.toque || this.toque.jaServiu) return;
      this.toque.jaServiu = true;
      enviar(`mover ${rumo}`);
    });
  }

  /** Para de ouvir a página. */
  @preDestroy()
  encerrar(): void {
    this.fim.abort();
  }
}
