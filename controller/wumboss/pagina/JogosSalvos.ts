import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { escreverEndereco } from '../../pagina/endereco';
import { ajustesDe } from '../ajustes';
import { estaAEspera, type PartidasGuardadas } from '../salvamento/PartidasGuardadas';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** Quem transforma mesas em texto, e texto em mesas. O que não der certo lança `ErroDoJogo`. */
export interface Escrivao<M> {
  /** O texto do arquivo de uma partida. */
  salvar(mesa: M): string;
  /** Uma mesa que continua a partida deste texto. */
  retomar(texto: string): M;
  /** Estas opções, com os ids por extenso e os padrões preenchidos. */
  conferir(opcoes: OpcoesDaPartida): OpcoesDaPartida;
}

/** O que a aba anota para saber, ao recarregar, qual partida era a dela. */
interface Bilhete {
  readonly endereco: string;
  readonly vaga: string | undefined;
}

/** Liga a página às partidas guardadas: sabe qual é a desta aba, e como voltar a cada uma. */
export class JogosSalvos<M extends MesaDoSubmundo> {
  /** A vaga da partida que está na tela, se ela já tem uma. */
  vaga: string | undefined;
  /** Chamada quando alguém pede uma caverna, e cai no meio da partida que já tinha nela. */
  aoReencontrar: (() => void) | undefined;
  private proximaVaga: string | undefined;

  /**
   * @param pagina - Onde as partidas são abertas.
   * @param guardadas - As partidas que o navegador guardou.
   * @param escrivao - Quem as escreve e as lê.
   */
  constructor(
    readonly pagina: PaginaDoSubmundo<M>,
    readonly guardadas: PartidasGuardadas,
    readonly escrivao: Escrivao<M>,
  ) {
    pagina.anfitrioes.push((opcoes) => this.receber(escrivao.conferir(opcoes)));
    pagina.observar('chegou', () => {
      this.vaga = this.proximaVaga;
      this.proximaVaga = undefined;
    });
    pagina.observar('desistiu', () => this.vaga && guardadas.abandonar(this.vaga));
    pagina.observar('titulo', () => (pagina.aba.bilhete = null));
    pagina.observar('comecou', () => this.deixarBilhete());
  }

  /** A partida acaba de ser gravada nesta vaga. */
  anotarVaga(vaga: string): void {
    if (vaga === this.vaga) return;
    this.vaga = vaga;
    this.deixarBilhete();
  }

  /** Abre o texto de um jogo salvo. Sem uma vaga, ele ganha uma nova. */
  abrir(texto: string, vaga?: string): void {
    const mesa = this.escrivao.retomar(texto);
    this.proximaVaga = vaga;
    this.pagina.comecar(mesa);
  }

  /** Volta a uma partida guardada. */
  continuar(vaga: string): void {
    this.abrir(this.guardadas.ler(vaga), vaga);
    this.guardadas.readotar(vaga);
  }

  /** Devolve a função que traz esta partida de volta, como está agora. */
  marcarAVolta(mesa: M): () => void {
    const texto = this.escrivao.salvar(mesa);
    let { vaga } = this;
    try {
      // Ler a vaga agora é o que permite notar, na volta, se outra aba gravou nela nesse meio-tempo.
      if (vaga) this.guardadas.ler(vaga);
    } catch (erro) {
      if (!(erro instanceof ErroDeSalvamento)) throw erro;
      vaga = undefined;
    }
    return () => this.abrir(texto, vaga);
  }

  private receber(opcoes: OpcoesDaPartida): boolean {
    const vaga = this.procurar(this.enderecoDe(opcoes));
    if (vaga === undefined) return false;
    const recarregou = (this.pagina.aba.bilhete as Bilhete | null)?.vaga === vaga;
    try {
      this.continuar(vaga);
      if (!recarregou) this.aoReencontrar?.();
    } catch (erro) {
      if (!(erro instanceof ErroDeSalvamento)) throw erro;
      this.pagina.jogar(opcoes);
      const saida = 'Ele continua guardado como estava. Esta é uma partida nova na mesma caverna.';
      this.pagina.cartoes.avisar('O jogo salvo não abre', `${erro.message}\n\n${saida}`);
    }
    return true;
  }

  private procurar(endereco: string): string | undefined {
    const partidas = this.guardadas.listar();
    const bilhete = this.pagina.aba.bilhete as Bilhete | null;
    if (bilhete?.endereco === endereco) return partidas.find(({ id }) => id === bilhete.vaga)?.id;
    const ultima = partidas.find(
      ({ resumo }) => resumo && this.enderecoDe(resumo.opcoes) === endereco,
    );
    return ultima && estaAEspera(ultima) ? ultima.id : undefined;
  }

  private enderecoDe(opcoes: OpcoesDaPartida): string {
    return escreverEndereco(this.pagina.jogo.id, ajustesDe(opcoes));
  }

  private deixarBilhete(): void {
    const { aba, endereco } = this.pagina;
    aba.bilhete = { endereco, vaga: this.vaga } satisfies Bilhete;
  }
}
