import mitt from 'mitt';
import { Historico, type Sentido } from '../bancada/pintura/Historico';
import type { AventuraAberta } from './aventura/Roteiro';
import { abrirAventura, comAventura, conteudoDe, type Mapa } from './Mapa';
import type { Rascunhos, Vaga } from './Rascunhos';

/** Um ponto do histórico. */
interface Passo {
  readonly mapa: Mapa;
  readonly vaga: Vaga;
}

/** O mapa aberto e o histórico dele. Abrir outro é um passo como os demais, e não apaga o anterior. */
export class Prancheta {
  /** `trocou`: outro mapa, ou outra sala, entrou no lugar. `mudou` vem depois de qualquer mudança, até dessa. */
  readonly eventos = mitt<{ trocou: undefined; mudou: undefined }>();
  private atual: Passo;
  private historico = new Historico<Passo>();
  private assunto: string | undefined;

  /**
   * @param rascunhos - Onde cada mudança é gravada.
   * @param mapa - O mapa com que começar.
   * @param vaga - De onde ele veio, se já estava guardado.
   */
  constructor(
    readonly rascunhos: Rascunhos,
    mapa: Mapa,
    vaga: Vaga = {},
  ) {
    this.atual = { mapa, vaga };
  }

  /** O mapa aberto. */
  get mapa(): Mapa {
    return this.atual.mapa;
  }

  /** Onde ele fica guardado. */
  get vaga(): Vaga {
    return this.atual.vaga;
  }

  /** Se há o que desfazer. */
  get podeDesfazer(): boolean {
    return this.historico.pode('desfazer');
  }

  /** Se há o que refazer. */
  get podeRefazer(): boolean {
    return this.historico.pode('refazer');
  }

  /** Troca o mapa por uma versão nova dele. Mudanças seguidas com o mesmo `assunto` são um passo só. */
  mudar(mapa: Mapa, assunto?: string): void {
    const resumir = (um: Mapa): string => [um.nome, ...conteudoDe(um)].join('\n');
    if (resumir(mapa) === resumir(this.mapa)) return;
    if (!assunto || assunto !== this.assunto) this.historico.lembrar(this.atual);
    this.ir({ mapa, vaga: this.vaga }, true);
    this.assunto = assunto;
  }

  /** Como {@link mudar}, para a aventura que está aberta. */
  editar(fazer: (aventura: AventuraAberta) => AventuraAberta, assunto?: string): void {
    const { mapa } = this;
    if (mapa.aventura) this.mudar(comAventura(mapa, fazer(mapa.aventura)), assunto);
  }

  /** Mostra outra sala da aventura. Nada muda nela, e por isso não é um passo. */
  verSala(aberta: number): void {
    const { mapa, vaga } = this;
    if (!mapa.aventura?.roteiro.salas[aberta] || aberta === mapa.aventura.aberta) return;
    this.ir({ mapa: comAventura(mapa, { ...mapa.aventura, aberta }), vaga }, false);
  }

  /** As criações mudaram: um nome que o leitor não conhecia pode ser o de uma delas. */
  reler(): void {
    const { mapa, vaga } = this;
    const relida = mapa.aventura && abrirAventura(mapa.jogo, conteudoDe(mapa).join('\n'));
    this.ir({ mapa: relida ?? mapa, vaga }, false);
    this.verSala(mapa.aventura?.aberta ?? 0);
  }

  /** Abre um mapa em branco, pronto ou já guardado. Ele só é gravado quando alguém o mudar. */
  abrir(mapa: Mapa, vaga: Vaga = {}): void {
    this.historico.lembrar(this.atual);
    this.ir({ mapa, vaga }, false);
  }

  /** Abre um mapa que veio de fora, e já o grava, ao lado dos outros. */
  receber(mapa: Mapa): void {
    this.historico.lembrar(this.atual);
    this.ir({ mapa, vaga: {} }, true);
  }

  /** Abre um mapa e esquece o histórico, que era de outra pessoa. */
  recomecar(mapa: Mapa, vaga: Vaga = {}): void {
    this.historico = new Historico();
    this.ir({ mapa, vaga }, false);
  }

  /** Mostra a versão nova do mapa aberto, se outra aba ou um arquivo a trouxe. */
  atualizar(): void {
    const { chave } = this.vaga;
    const novo = this.rascunhos.listar().rascunhos.find(({ vaga }) => vaga.chave === chave);
    if (novo && novo.vaga !== this.vaga) this.recomecar(novo.mapa, novo.vaga);
  }

  /** Volta um passo. */
  desfazer(): void {
    this.viajar('desfazer');
  }

  /** Avança um passo que foi desfeito. */
  refazer(): void {
    this.viajar('refazer');
  }

  private viajar(sentido: Sentido): void {
    const passo = this.historico.viajar(sentido, this.atual);
    if (passo) this.ir(passo, passo.vaga.chave !== undefined);
  }

  private ir(passo: Passo, gravar: boolean): void {
    const trocou =
      passo.vaga !== this.vaga || passo.mapa.aventura?.aberta !== this.mapa.aventura?.aberta;
    this.atual = passo;
    this.assunto = undefined;
    if (gravar) this.rascunhos.guardar(passo.mapa, passo.vaga);
    if (trocou) this.eventos.emit('trocou');
    this.eventos.emit('mudou');
  }
}
