import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { Adiado } from '../../Adiado';
import { encaminharArquivo } from '../../pagina/encaminharArquivo';
import { discreta } from '../../pagina/Menus';
import { ORDEM } from '../../pagina/ordem';
import type { Acao, Cartao } from '../../pagina/telas';
import { tentar } from '../../pagina/tentar';
import {
  estaAEspera,
  type PartidaGuardada,
  type ResumoDaVaga,
} from '../salvamento/PartidasGuardadas';
import type { PedidoDeSalvamento } from '../salvamento/SalvamentoAutomatico';
import { lerTexto, nomeDoArquivo } from './arquivoDoJogo';
import type { JogosSalvos } from './JogosSalvos';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

const NAO_ABRE = 'O jogo salvo não abre';
const DESFECHOS = { jogando: 'turno', vitoria: 'vitória no turno', derrota: 'derrota no turno' };

/** Uma partida guardada, como aparece na lista. */
export interface LinhaDeSalvo {
  /** A semente, ou o nome da sala ou da aventura. */
  readonly nome: string;
  /** Onde ela parou, ou por que não abre. */
  readonly detalhe: string;
  /** O que dá para fazer com ela. */
  readonly acoes: readonly Acao[];
}

/** Por onde os jogos salvos aparecem. */
export interface TelasDosSalvos {
  /** Um aviso que não interrompe a partida. */
  readonly faixa: {
    mostrar(texto: string, rotulo: string, fazer: () => void): void;
    esconder(): void;
  };
  /** O cartão com a lista. */
  lista(linhas: readonly LinhaDeSalvo[], acoes: readonly Acao[]): Cartao;
  /** O tipo de uma partida, em palavras. */
  descrever(opcoes: OpcoesDaPartida): string;
}

/** Os botões e os avisos dos jogos salvos: continuar, listar, exportar e importar. */
export class MenusDosSalvos<M extends MesaDoSubmundo> implements PedidoDeSalvamento {
  private readonly pagina: PaginaDoSubmundo<M>;

  /**
   * @param salvos - As partidas.
   * @param telas - Por onde elas aparecem.
   */
  constructor(
    private readonly salvos: JogosSalvos<M>,
    private readonly telas: TelasDosSalvos,
  ) {
    const { pagina } = salvos;
    const { menus, cartoes } = pagina;
    const exportar = (): void => this.exportar();
    this.pagina = pagina;

    pagina.verbos.push({
      nome: 'salvar',
      descricao: 'baixa a partida em um arquivo',
      executar: exportar,
    });
    pagina.abrirJogoSalvo = (arquivo) => this.importar(arquivo);
    salvos.aoReencontrar = () =>
      telas.faixa.mostrar('Você já tinha começado esta caverna.', 'Voltar ao começo', () =>
        pagina.recomecar(),
      );
    pagina.observar('encerrou', () => telas.faixa.esconder());
    pagina.observar('comecou', ({ partida }) => this.cumprimentar(partida.jogo.turno));

    menus.oferecer(['titulo'], ORDEM.continuar, () => this.continuar());
    menus.oferecer(['titulo', 'pausa'], ORDEM.jogosSalvos, () => ({
      ...discreta('Jogos salvos', () => cartoes.abrir(() => this.lista())),
      detalhe: this.haEstragado ? 'há um que não abre' : undefined,
    }));
    menus.oferecer(['pausa', 'fim'], ORDEM.salvar, () => discreta('Salvar arquivo', exportar));
  }

  get vaga(): string | undefined {
    return this.salvos.vaga;
  }

  aoGravar(vaga: string): void {
    this.salvos.anotarVaga(vaga);
    this.telas.faixa.esconder();
  }

  aoFalhar(): void {
    const texto = 'O navegador não está salvando esta partida.';
    this.telas.faixa.mostrar(texto, 'Salvar arquivo', () => this.exportar());
  }

  private get haEstragado(): boolean {
    return this.salvos.guardadas.listar().some(({ problema }) => problema);
  }

  private cumprimentar(turno: number): void {
    if (turno > 0) this.pagina.anotar(`Você está de volta, no turno ${turno}.`);
    else if (this.haEstragado) {
      this.pagina.anotar(
        'Há um jogo salvo que não abre. Veja o motivo em "Jogos salvos", no menu.',
      );
    }
  }

  private exportar(): void {
    const { cartoes, aba, emJogo: mesa } = this.pagina;
    if (!mesa) return;
    const { caverna, turno } = mesa.partida.jogo;
    const nome = nomeDoArquivo(caverna.enredo?.titulo ?? mesa.ajustes.semente, turno);
    tentar(cartoes, 'Não deu para salvar', () =>
      aba.baixar(nome, this.salvos.escrivao.salvar(mesa)),
    );
  }

  private importar(arquivo: File): void {
    tentar(this.pagina.cartoes, NAO_ABRE, async () => {
      try {
        const texto = await lerTexto(arquivo);
        await Adiado.trazerTodos();
        this.salvos.abrir(texto);
      } catch (erro) {
        if (!(await encaminharArquivo(arquivo, this.pagina, 'jogoSalvo'))) throw erro;
      }
    });
  }

  private async retomar({ id, resumo }: PartidaGuardada): Promise<void> {
    if (resumo) await this.pagina.trazer(resumo.opcoes);
    this.salvos.continuar(id);
  }

  private continuar(): Acao | undefined {
    const { salvos, pagina } = this;
    const ultima = salvos.guardadas.listar().find(estaAEspera);
    if (!ultima?.resumo) return undefined;
    return {
      rotulo: 'Continuar',
      detalhe: `${nomeDaPartida(ultima.resumo)}, turno ${ultima.resumo.turno}`,
      fazer: () => tentar(pagina.cartoes, NAO_ABRE, () => this.retomar(ultima)),
    };
  }

  private lista(): Cartao {
    const { cartoes, aba } = this.pagina;
    const linhas = this.salvos.guardadas.listar().map((partida) => this.linha(partida));
    const fazer = (): void => aba.escolherArquivo('.json', (arquivo) => this.importar(arquivo));
    return this.telas.lista(linhas, [cartoes.voltar, { rotulo: 'Importar arquivo…', fazer }]);
  }

  private linha({ id, resumo, problema = '' }: PartidaGuardada): LinhaDeSalvo {
    const { salvos } = this;
    const { cartoes, aba } = this.pagina;
    const nome = resumo ? nomeDaPartida(resumo) : 'Jogo que não abre';
    const acao = (rotulo: string, tarefa: () => void | Promise<void>): Acao => ({
      rotulo,
      fazer: () => tentar(cartoes, `Não deu para ${rotulo.toLowerCase()}`, tarefa),
    });
    const apagar = acao('Apagar', () => {
      salvos.guardadas.apagar(id);
      cartoes.fechar();
    });
    const abrir = acao('Abrir', () => this.retomar({ id, resumo }));
    const baixar = acao('Baixar', () =>
      aba.baixar(nomeDoArquivo(nome, resumo?.turno ?? 0), salvos.guardadas.exportar(id)),
    );
    const confirmar = acao('Apagar', () =>
      cartoes.avisar('Apagar?', `"${nome}" some para sempre.`, apagar),
    );
    if (!resumo) return { nome, detalhe: problema, acoes: [baixar, confirmar] };

    const onde = `${this.telas.descrever(resumo.opcoes)} · ${DESFECHOS[resumo.situacao]} ${resumo.turno}`;
    if (id === salvos.vaga) return { nome, detalhe: `${onde} · em jogo agora`, acoes: [baixar] };
    const data = new Date(resumo.quando).toLocaleString('pt-BR', {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    return { nome, detalhe: `${onde} · ${data}`, acoes: [abrir, baixar, confirmar] };
  }
}

function nomeDaPartida({ opcoes }: ResumoDaVaga): string {
  return opcoes.aventura?.titulo ?? opcoes.sala?.nome ?? opcoes.semente;
}
