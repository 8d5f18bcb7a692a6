import * as v from 'valibot';
import { comAtributos, criar, regiao } from '../../view/comum/dom/dom';
import { tecla, teclaDeSinal } from '../bancada/editor/pecas';
import { divisoria, LARGURA } from './divisoria';
import { Lembrete } from './Lembrete';

const VISTAS = { tudo: 'Lado a lado', licao: 'Só ler', codigo: 'Código', jogo: 'Jogo grande' };

/** Que painéis aparecem. `codigo` mostra também o jogo. */
export type Vista = keyof typeof VISTAS;

const LETRAS = [0.85, 1, 1.15, 1.3, 1.5, 1.75, 2];
const Largura = v.pipe(v.number(), v.minValue(LARGURA.minima), v.maxValue(LARGURA.maxima));
const Gostos = v.object({
  soLer: v.boolean(),
  rodaSozinho: v.boolean(),
  letra: v.picklist(LETRAS),
  licao: Largura,
  jogo: Largura,
});
const PADRAO = { soLer: false, rodaSozinho: true, letra: 1, licao: 33, jogo: 30 };
const ESTREITA = '(max-width: 62rem)';
const lembrarGostos = (): Lembrete<typeof PADRAO> =>
  new Lembrete('localStorage', 'wumboss:tela-da-oficina', Gostos, PADRAO);

/** Diz se a página vai abrir só com a lição. Quem só lê não paga pelo compilador. */
export function comecaSoLendo(): boolean {
  return matchMedia(ESTREITA).matches || lembrarGostos().valor.soLer;
}

/** A divisão da tela, e o tamanho da letra. O desenho de cada vista está em `oficina.css`. */
export class Arranjo {
  /** As escolhas que valem para todos os capítulos. */
  readonly gostos = lembrarGostos();
  /** Os botões das vistas e da letra. */
  readonly controles = criar('div', 'arranjo');
  private readonly botoes = new Map<Vista, HTMLButtonElement>();
  private readonly estreita = matchMedia(ESTREITA);
  private pedida: Vista = this.gostos.valor.soLer ? 'licao' : 'tudo';

  /** @param aoMudar - Chamada depois de cada mudança na tela. */
  constructor(private readonly aoMudar: () => void) {
    for (const vista of Object.keys(VISTAS) as Vista[]) {
      const escolher = (): void => {
        if (!this.estreita.matches) this.gostos.mudar({ soLer: vista === 'licao' });
        this.mostrar(vista);
      };
      this.botoes.set(vista, tecla(VISTAS[vista], escolher, `vista-${vista}`));
    }
    const vistas = criar('div', 'vistas', ...this.botoes.values());
    this.controles.append(
      comAtributos(vistas, { role: 'group', 'aria-label': 'O que mostrar' }),
      teclaDeSinal('A−', 'Diminuir a letra', () => this.mudarLetra(-1)),
      teclaDeSinal('A+', 'Aumentar a letra', () => this.mudarLetra(+1)),
    );
    this.estreita.addEventListener('change', () => this.mostrar(this.pedida));
    this.aplicar();
  }

  /** A vista de agora. Em uma tela estreita, os três painéis não cabem juntos. */
  get vista(): Vista {
    return this.pedida === 'tudo' && this.estreita.matches ? 'licao' : this.pedida;
  }

  /** Troca de vista. */
  mostrar(vista: Vista): void {
    this.pedida = vista;
    this.aplicar();
    this.aoMudar();
  }

  /** Garante que o editor, e com ele o jogo e a verificação, estejam à vista. */
  mostrarCodigo(): void {
    if (this.vista === 'tudo' || this.vista === 'codigo') return;
    this.mostrar(this.estreita.matches ? 'codigo' : 'tudo');
  }

  /** A alça que muda a largura de um dos painéis das pontas. */
  divisoria(painel: 'licao' | 'jogo'): HTMLElement {
    return divisoria(painel, this.gostos.valor[painel], (largura) => {
      this.gostos.mudar({ [painel]: largura });
      this.mostrar(this.pedida);
    });
  }

  private mudarLetra(passo: number): void {
    const { letra } = this.gostos.valor;
    this.gostos.mudar({ letra: LETRAS[LETRAS.indexOf(letra) + passo] ?? letra });
    this.mostrar(this.pedida);
  }

  private aplicar(): void {
    const { dataset, style } = document.documentElement;
    const { letra, licao, jogo } = this.gostos.valor;
    dataset.vista = this.vista;
    // Sem a lição na tela, o conteúdo principal da página é a bancada.
    const semLicao = this.vista === 'codigo' || this.vista === 'jogo';
    if (semLicao) regiao('bancada').setAttribute('role', 'main');
    else regiao('bancada').removeAttribute('role');
    style.setProperty('--letra', String(letra));
    style.setProperty('--largura-da-licao', `${licao}vw`);
    style.setProperty('--largura-do-jogo', `${jogo}vw`);
    for (const [vista, botao] of this.botoes)
      comAtributos(botao, { 'aria-pressed': vista === this.vista });
  }
}
