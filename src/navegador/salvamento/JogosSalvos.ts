import { escreverEndereco } from '../../../controller/entrada/lerEndereco';
import { opcoesDe } from '../../../controller/wumboss/ajustes';
import { PartidasGuardadas } from '../../../controller/wumboss/salvamento/PartidasGuardadas';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../../model/wumboss/Peca';
import { CATALOGO } from '../../tokens';
import { conferirOpcoes } from '../../wumboss/conferirOpcoes';
import { abrirJogoSalvo } from '../../wumboss/jogoSalvo';
import type { Pagina } from '../Pagina';

/** O que a aba anota no histórico do navegador, para saber, ao recarregar, qual partida era a dela. */
interface Bilhete {
  readonly endereco: string;
  readonly vaga: string | undefined;
}

/** Liga a página às partidas guardadas: sabe qual é a desta aba, e como voltar a cada uma. */
export class JogosSalvos {
  /** As partidas no `localStorage`. */
  readonly guardadas = new PartidasGuardadas(() => localStorage);
  /** A vaga da partida que está na tela, se ela já tem uma. */
  vaga: string | undefined;
  private proximaVaga: string | undefined;
  private endereco = '';

  /** @param pagina - Onde as partidas são abertas. */
  constructor(private readonly pagina: Pagina) {
    pagina.eventos.on('encerrou', () => (this.vaga = this.proximaVaga));
    pagina.eventos.on('titulo', () => history.replaceState(null, ''));
    pagina.eventos.on('comecou', ({ ajustes }) => {
      const opcoes = opcoesDe(ajustes);
      this.endereco = escreverEndereco(opcoes);
      this.deixarBilhete();
    });
  }

  /** A partida acaba de ser gravada nesta vaga. */
  anotarVaga(vaga: string): void {
    if (vaga === this.vaga) return;
    this.vaga = vaga;
    this.deixarBilhete();
  }

  /** Abre o texto de um jogo salvo. Sem uma vaga, ele ganha uma nova. */
  abrir(texto: string, vaga?: string): void {
    const { opcoes, modulo } = abrirJogoSalvo(this.pagina.raiz, texto);
    this.vaga = this.proximaVaga = vaga;
    try {
      this.pagina.jogar(opcoes, modulo);
    } finally {
      this.proximaVaga = undefined;
    }
  }

  /** Volta a uma partida guardada. */
  continuar(vaga: string): void {
    this.abrir(this.guardadas.ler(vaga), vaga);
  }

  /** Continua a partida desta caverna, se houver uma, ou começa outra. */
  visitar(pedido: OpcoesDaPartida): void {
    const { pagina } = this;
    const { opcoes } = conferirOpcoes(pedido, pagina.raiz.get<Catalogo<Peca>>(CATALOGO));
    const vaga = this.procurar(escreverEndereco(opcoes));
    if (vaga === undefined) return pagina.jogar(opcoes);
    try {
      this.continuar(vaga);
    } catch (erro) {
      if (!(erro instanceof ErroDeSalvamento)) throw erro;
      pagina.jogar(opcoes);
      const saida = 'Ele continua guardado como estava. Esta é uma partida nova na mesma caverna.';
      pagina.cartoes.avisar('O jogo salvo não abre', `${erro.message}\n\n${saida}`);
    }
  }

  private procurar(endereco: string): string | undefined {
    const partidas = this.guardadas.listar();
    const bilhete = history.state as Bilhete | null;
    if (bilhete?.endereco === endereco) return partidas.find(({ id }) => id === bilhete.vaga)?.id;
    const ultima = partidas.find(
      ({ resumo }) => resumo && escreverEndereco(resumo.opcoes) === endereco,
    );
    return ultima?.resumo?.situacao === 'jogando' ? ultima.id : undefined;
  }

  private deixarBilhete(): void {
    history.replaceState({ endereco: this.endereco, vaga: this.vaga } satisfies Bilhete, '');
  }
}
