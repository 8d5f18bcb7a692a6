import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { Situacao } from '../../../model/nucleo/Jogo';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { chavesCom, type AbrirArmazenamento } from '../../armazenamento/Armazenamento';
import { chaveDoAbandono, juntarPedacos, lerIndice, PREFIXO } from './disposicao';
import { Vaga } from './Vaga';

/** Quantas partidas ficam guardadas, sem contar as que não abrem. */
export const VAGAS = 10;

/** O que se mostra de uma partida guardada, sem abri-la. */
export interface ResumoDaVaga {
  /** Como ela começou. */
  readonly opcoes: OpcoesDaPartida;
  /** Como ela está. */
  readonly situacao: Situacao;
  /** Em que turno parou. */
  readonly turno: number;
  /** Quando foi gravada, como em `Date.now()`. */
  readonly quando: number;
  /** Se quem jogava a recomeçou, e não voltou a ela. */
  readonly abandonada: boolean;
}

/** Uma partida guardada: ou tem `resumo`, ou tem `problema`. */
export interface PartidaGuardada {
  /** O nome da vaga. */
  readonly id: string;
  /** O que mostrar dela. */
  readonly resumo?: ResumoDaVaga;
  /** Por que nem o resumo pôde ser lido. */
  readonly problema?: string;
}

/** Diz se uma partida ficou pela metade, à espera de quem a jogava. */
export function estaAEspera({ resumo }: PartidaGuardada): boolean {
  return resumo?.situacao === 'jogando' && !resumo.abandonada;
}

/** As partidas salvas automaticamente. Cada uma tem a sua vaga: começar outra não apaga a anterior. */
export class PartidasGuardadas {
  /** O índice de cada vaga no momento em que foi lida, para notar se outra aba passou na frente. */
  private readonly lidas = new Map<string, string>();

  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(readonly abrir: AbrirArmazenamento) {}

  /** As partidas, da mais recente à mais antiga. Com o armazenamento bloqueado, nenhuma. */
  listar(): PartidaGuardada[] {
    try {
      return chavesCom(PREFIXO, this.abrir())
        .map((chave) => chave.slice(PREFIXO.length))
        .filter((id) => !id.includes(':'))
        .map((id) => this.resumir(id))
        .sort((a, b) => (b.resumo?.quando ?? 0) - (a.resumo?.quando ?? 0));
    } catch {
      return [];
    }
  }

  /** O texto de uma partida, no formato do arquivo. Lança `ErroDeSalvamento` se faltar um pedaço. */
  ler(id: string): string {
    return this.acessar(() => {
      const indice = this.abrir().getItem(PREFIXO + id);
      if (indice === null) {
        throw new ErroDeSalvamento('armazenamento', 'Essa partida não está mais guardada aqui.');
      }
      const texto = juntarPedacos(id, lerIndice(indice), this.abrir());
      this.lidas.set(id, indice);
      return texto;
    });
  }

  /** O arquivo de uma partida. Se os pedaços não se juntam, vão como estão, para não se perder nada. */
  exportar(id: string): string {
    return this.acessar(() => {
      const armazenamento = this.abrir();
      try {
        return juntarPedacos(id, lerIndice(armazenamento.getItem(PREFIXO + id)), armazenamento);
      } catch {
        const pares = this.chavesDe(id).map((chave) => [chave, armazenamento.getItem(chave)]);
        return JSON.stringify({ formato: 'wumboss-pedacos', chaves: Object.fromEntries(pares) });
      }
    });
  }

  /** Apaga uma partida, a começar pelo índice. */
  apagar(id: string): void {
    this.acessar(() => {
      for (const chave of this.chavesDe(id)) this.abrir().removeItem(chave);
    });
  }

  /** Marca uma partida como abandonada. Ela continua guardada, e a marca vale até a próxima jogada. */
  abandonar(id: string): void {
    try {
      const { quando } = lerIndice(this.abrir().getItem(PREFIXO + id));
      this.abrir().setItem(chaveDoAbandono(id), String(quando));
    } catch {
      // Sem a marca nada se perde: a partida só continua sendo oferecida.
    }
  }

  /** Tira a marca de `abandonar`. */
  readotar(id: string): void {
    this.acessar(() => this.abrir().removeItem(chaveDoAbandono(id)));
  }

  /** A vaga em que gravar: a de uma partida que acabou de passar por `ler`, ou uma nova. */
  ocupar(id?: string): Vaga {
    const indice = id && this.lidas.get(id);
    if (indice) return new Vaga(id, indice);
    return new Vaga(`${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`);
  }

  /**
   * Se há partidas demais, apaga uma e diz qual: a mais antiga das terminadas ou, sem nenhuma, a
   * mais curta. As duas mais recentes e as que não abrem sempre ficam.
   */
  abrirEspaco(): ResumoDaVaga | undefined {
    const legiveis = this.listar().flatMap(({ id, resumo }) => (resumo ? [{ id, ...resumo }] : []));
    if (legiveis.length <= VAGAS) return undefined;
    const apego = ({ situacao, turno }: ResumoDaVaga): number =>
      situacao === 'jogando' ? turno : -1;
    const candidatas = legiveis.slice(2).sort((a, b) => apego(a) - apego(b) || a.quando - b.quando);
    const escolhida = candidatas.find(({ id }) => this.estaInteira(id));
    if (escolhida) this.apagar(escolhida.id);
    return escolhida;
  }

  private estaInteira(id: string): boolean {
    try {
      juntarPedacos(id, lerIndice(this.abrir().getItem(PREFIXO + id)), this.abrir());
      return true;
    } catch {
      return false;
    }
  }

  private resumir(id: string): PartidaGuardada {
    try {
      const { quando, jogo } = lerIndice(this.abrir().getItem(PREFIXO + id));
      const { situacao, turno } = jogo.geral;
      const abandonada = this.abrir().getItem(chaveDoAbandono(id)) === String(quando);
      return { id, resumo: { opcoes: jogo.opcoes, situacao, turno, quando, abandonada } };
    } catch (erro) {
      if (erro instanceof ErroDeSalvamento) return { id, problema: erro.message };
      throw erro;
    }
  }

  private chavesDe(id: string): string[] {
    return [PREFIXO + id, ...chavesCom(`${PREFIXO}${id}:`, this.abrir())];
  }

  private acessar<T>(tarefa: () => T): T {
    try {
      return tarefa();
    } catch (erro) {
      if (erro instanceof ErroDeSalvamento) throw erro;
      throw new ErroDeSalvamento(
        'armazenamento',
        'O navegador bloqueou o acesso aos jogos salvos.',
      );
    }
  }
}
