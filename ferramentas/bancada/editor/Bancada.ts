import mitt from 'mitt';
import type { Motor, OpcoesDeRodar } from '../motor/Motor';
import type { Destaques } from './Arvore';
import type { Atalho } from './atalhos';
import { PainelDeCodigo } from './PainelDeCodigo';
import { PainelDoJogo } from './PainelDoJogo';
import type { Pasta } from './Pasta';
import { Pausa } from './Pausa';
import { mensagemDe } from './pecas';
import './editor.css';
import './pecas.css';
import './paineis.css';
import './arquivos.css';
import './veredito.css';

/** Quanto mais o jogo demora a abrir, mais vale esperar para ver se a pessoa parou de digitar. */
const PAUSA_PARA_RODAR = { minima: 300, maxima: 1000, fracaoDaRodada: 0.6 };
/** Um erro demora mais a aparecer do que a sumir: quem digita devagar ainda não errou. */
const PAUSA_PARA_ACUSAR = 1200;

/** O que muda de uma bancada para outra. */
export interface OpcoesDaBancada extends OpcoesDeRodar {
  readonly destaques: Destaques;
  readonly atalhos?: readonly Atalho[];
  /** Guarda o trabalho. O jogo só roda depois, porque ele pode travar a página. */
  readonly antesDeRodar: () => Promise<unknown>;
  /** Se o jogo deve rodar a cada pausa, sem ninguém pedir. */
  readonly rodaSozinho: () => boolean;
}

/** O que a bancada conta a quem a usa. */
export type EventosDaBancada = {
  /** Os arquivos mudaram. */
  mudou: undefined;
  /** O editor mostra outro arquivo. É `true` se foi a pessoa que pediu para vê-lo. */
  abriu: boolean;
};

/** Um editor ligado a um jogo: a cada pausa, guarda, roda e procura erros. Não conhece capítulos. */
export class Bancada {
  /** Para saber o que acontece. */
  readonly eventos = mitt<EventosDaBancada>();
  /** O editor. Ponha o elemento dele na página, e chame `reler`. */
  readonly codigo: PainelDeCodigo;
  /** O jogo. Ponha o elemento dele na página, e chame {@link ligar}. */
  readonly jogo: PainelDoJogo;
  /** Se há uma letra pela metade, como um til à espera da vogal. Não mexa no editor agora. */
  readonly compondo = (): boolean => this.codigo.editor.vista.composing;
  private readonly paraRodar = new Pausa(() => void this.rodar(), this.compondo);
  private readonly paraAcusar = new Pausa(() => void this.acusar(), this.compondo);
  private pausa = PAUSA_PARA_RODAR.minima;
  private versao = 0;
  private temErros = false;
  /** Depois de um travamento, nem uma edição roda o jogo: o conserto pode levar várias. */
  private suspeito = false;

  /** Monta os dois painéis. */
  constructor(
    private readonly pasta: Pasta,
    private readonly motor: Motor,
    private readonly opcoes: OpcoesDaBancada,
  ) {
    const rodar = (): boolean => (void this.rodar(), true);
    this.codigo = new PainelDeCodigo(pasta, motor.compilador, {
      destaques: opcoes.destaques,
      atalhos: [
        { nome: 'Guardar e rodar', tecla: 'Mod-s', fazer: rodar },
        ...(opcoes.atalhos ?? []),
      ],
      aoEditar: () => this.aoMudar(),
      aoAbrir: (chamado) => this.eventos.emit('abriu', chamado),
    });
    const { irPara } = this.codigo;
    this.jogo = new PainelDoJogo(motor, { hash: opcoes.hash, irPara, aoPedir: rodar });
  }

  /** A primeira rodada, que ninguém pediu: ela nunca repete um código que travou a página. */
  ligar(): void {
    this.suspeito = true;
    void this.jogo.travouAntes(this.pasta.arquivos).then((travou) => {
      // Enquanto a resposta vinha, alguém apertou Rodar.
      if (!this.suspeito) return;
      this.suspeito = travou;
      if (travou) this.jogo.pararPorTravamento();
      else if (this.rodaSozinho) void this.rodar();
    });
  }

  /** Avisa que os arquivos foram trocados por fora do editor. */
  reler(): void {
    this.codigo.reler();
    this.aoMudar();
  }

  private get rodaSozinho(): boolean {
    return !this.suspeito && this.opcoes.rodaSozinho();
  }

  private aoMudar(): void {
    this.versao++;
    if (this.rodaSozinho) this.paraRodar.esperar(this.pausa);
    this.paraAcusar.esperar(PAUSA_PARA_ACUSAR);
    this.eventos.emit('mudou');
  }

  private async rodar(): Promise<void> {
    this.suspeito = false;
    await this.opcoes.antesDeRodar();
    this.paraRodar.cancelar();
    // Os tipos ficam para depois da imagem: o compilador faz uma coisa de cada vez.
    this.paraAcusar.cancelar();
    const { versao } = this;
    const inicio = performance.now();
    await this.jogo.rodar(this.pasta.arquivos);
    if (versao !== this.versao) return;
    const { minima, maxima, fracaoDaRodada } = PAUSA_PARA_RODAR;
    this.pausa = Math.min(maxima, Math.max(minima, (performance.now() - inicio) * fracaoDaRodada));
    this.paraAcusar.esperar(this.temErros ? 0 : PAUSA_PARA_ACUSAR - this.pausa);
  }

  private async acusar(): Promise<void> {
    const { versao } = this;
    try {
      const problemas = await this.motor.compilador.problemas(this.pasta.arquivos);
      if (versao !== this.versao) return;
      if (this.compondo()) return this.paraAcusar.esperar(0);
      this.temErros = problemas.length > 0;
      this.codigo.mostrarProblemas(problemas);
      this.jogo.ceder(problemas);
    } catch (erro) {
      this.codigo.recado.dizer(`Não consegui procurar erros no código. ${mensagemDe(erro)}`);
    }
  }
}
