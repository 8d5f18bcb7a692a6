import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { icone } from '../../../view/comum/dom/icones';
import type { Falha, Lugar, Motor, OpcoesDeRodar, Previa } from '../motor/Motor';
import type { Projeto } from '../projeto/Projeto';
import { cartaoDeErro } from './ListaDeProblemas';
import { PainelDoConsole } from './PainelDoConsole';
import { dobra, linkPara, teclaDeSinal, type IrPara } from './pecas';

/** O que o painel pede a quem o usa. */
export interface OpcoesDoJogo extends OpcoesDeRodar {
  readonly irPara: IrPara;
  /** Alguém apertou Rodar. */
  readonly aoPedir: () => void;
}

/** O jogo rodando, com o que ele tem a dizer: se está com o teclado, os erros e o console. */
export class PainelDoJogo {
  /** O painel. */
  readonly elemento = comAtributos(criar('section', 'painel-do-jogo'), { 'aria-label': 'Jogo' });
  /** A barra do alto, onde cabem mais botões. */
  readonly barra = criar('div', 'barra');
  /** O que o código escreve. */
  readonly console = new PainelDoConsole();
  private readonly titulo = criar('span', 'titulo-do-jogo');
  private readonly hash = comAtributos(criar('input'), { spellcheck: false, placeholder: '#' });
  private readonly endereco = criar(
    'form',
    'endereco',
    criar('label', 'nota', 'Endereço', this.hash),
  );
  private readonly cartaz = criar('p', 'cartaz');
  private readonly tela = criar('div', 'tela caverna', this.cartaz);
  private readonly teclas = botao('teclas-do-jogo', () => this.previa.focar());
  private readonly falha = comAtributos(criar('div', 'falha'), { role: 'status' });
  private readonly previa: Previa;
  private ultimaFalha: Falha | undefined;

  /** Monta o painel, com o jogo ainda parado. */
  constructor(
    motor: Motor,
    private readonly opcoes: OpcoesDoJogo,
  ) {
    const rodar = botao('tecla', opcoes.aoPedir, icone('tocar'), 'Rodar');
    const parar = teclaDeSinal('■', 'Parar o jogo', () => this.parar());
    this.barra.append(rodar, parar, this.titulo);
    this.hash.value = opcoes.hash ?? '';
    this.endereco.hidden = true;
    this.endereco.addEventListener('submit', (evento) => {
      evento.preventDefault();
      opcoes.aoPedir();
    });
    this.elemento.append(
      this.barra,
      this.endereco,
      criar('div', 'moldura', this.tela, this.falha),
      this.teclas,
      this.console.elemento,
    );
    this.previa = motor.criarPrevia(this.tela, {
      aoRegistrar: (registro) => this.console.escrever(registro),
      aoFalhar: (falha) => this.mostrarFalha(falha),
      aoSair: () => this.teclas.focus(),
      aoFocar: (dentro) => this.mostrarTeclas(dentro),
      aoMudarAba: ({ titulo, hash }) => {
        this.titulo.textContent = titulo;
        if (document.activeElement !== this.hash) this.hash.value = hash;
      },
    });
    this.mostrarTeclas(false);
    this.parar();
  }

  /** Diz se este código travou a página da última vez. */
  travouAntes(projeto: Projeto): Promise<boolean> {
    return this.previa.travouAntes(projeto);
  }

  /** Explica por que um código que travou não vai rodar sozinho. */
  pararPorTravamento(): void {
    this.parar(
      'Da última vez, este código travou a página. Procure um laço que nunca termina e, depois, aperte Rodar.',
    );
  }

  /** Roda um projeto. A imagem antiga fica até a nova aparecer. */
  async rodar(projeto: Projeto): Promise<void> {
    // O campo só aparece quando o jogo já aprendeu a ler o endereço.
    this.endereco.hidden = ![...projeto.values()].some((texto) => texto.includes('location.hash'));
    this.mudar('preparando', 'Acendendo as tochas…');
    this.console.limpar();
    const antiga = this.falha.firstChild;
    const hash = this.hash.value.trim().replace(/^[^#]*#|^(?=.)/, '#');
    const desfecho = await this.previa.rodar(projeto, { hash });
    // Uma falha nova, mesmo que tenha chegado antes da imagem, não é a que se apaga aqui.
    if (desfecho !== 'rodando' || this.falha.firstChild !== antiga) return;
    preencher(this.falha);
    this.mudar('rodando', '');
  }

  /** Desliga o jogo. */
  parar(motivo = 'O jogo está parado. Aperte Rodar.'): void {
    this.previa.parar();
    preencher(this.falha);
    this.mudar('parado', motivo);
  }

  /**
   * Se o compilador já explica o erro da linha em que o jogo parou, uma explicação chega. Se ele não
   * vê erro nenhum, como no `import` de um CSV que não existe, o jogo tem de dar a sua.
   */
  ceder(explicados: readonly Lugar[]): void {
    const falha = this.ultimaFalha;
    if (!falha || this.elemento.dataset.estado !== 'falhou') return;
    const [lugar] = falha.pilha;
    const repetida = explicados.some(
      ({ arquivo, linha }) => arquivo === lugar?.arquivo && linha === lugar.linha,
    );
    if (repetida) this.esperarConserto(falha);
    else if (falha.tipo === 'escrita' && explicados.length === 0) this.explicar(falha);
  }

  private esperarConserto({ pilha: [lugar] }: Falha): void {
    const onde = lugar && linkPara(lugar, this.opcoes.irPara);
    preencher(this.falha, criar('p', 'nota', 'O jogo espera você terminar: ', onde));
  }

  private mostrarFalha(falha: Falha): void {
    this.mudar('falhou', 'O jogo volta assim que o erro for corrigido.');
    this.ultimaFalha = falha;
    // No meio de uma linha, o código está sempre incompleto: isso não merece um alarme.
    if (falha.tipo === 'escrita') this.esperarConserto(falha);
    else this.explicar(falha);
  }

  private explicar(falha: Falha): void {
    const { irPara } = this.opcoes;
    const [lugar, ...chamadas] = falha.pilha;
    const caminho = chamadas.map((chamada) => criar('p', '', linkPara(chamada, irPara)));
    const quem = caminho.length > 0 && dobra('Quem chamou', ...caminho);
    preencher(this.falha, cartaoDeErro(falha, lugar, irPara), quem);
  }

  private mudar(estado: 'parado' | 'preparando' | 'rodando' | 'falhou', cartaz: string): void {
    this.elemento.dataset.estado = estado;
    this.cartaz.textContent = cartaz;
    this.teclas.disabled = estado === 'parado';
  }

  private mostrarTeclas(comOJogo: boolean): void {
    this.elemento.classList.toggle('com-teclado', comOJogo);

    this.teclas.textContent = comOJogo
      ? 'O teclado está no jogo. Shift+Esc sai.'
      : 'Clique no jogo para usar o teclado nele';
  }
}
