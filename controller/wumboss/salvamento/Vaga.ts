import type { Lance } from '../../../model/nucleo/Partida';
import type { Armazenamento } from '../../armazenamento/Armazenamento';
import {
  chaveDoPedaco,
  embrulhar,
  LANCES_POR_BLOCO,
  lerIndice,
  PREFIXO,
  type Serie,
} from './disposicao';
import { escreverLance, VERSAO, type JogoSalvo } from './JogoSalvo';

/** Um pedaço gravado. Enquanto a `origem` for o mesmo objeto, não é preciso gravá-lo de novo. */
interface Pedaco {
  readonly lado: string;
  readonly origem?: object | undefined;
}

/** O lugar de uma partida no armazenamento. A cada turno, grava só o que mudou. */
export class Vaga {
  private pedacos: Record<Serie, readonly Pedaco[]> = { salas: [], blocos: [], bases: [] };

  /**
   * @param id - O nome da vaga.
   * @param indice - O texto do índice, como esta aba o leu; `null` em uma vaga nova.
   */
  constructor(
    readonly id: string,
    private indice: string | null = null,
  ) {
    if (indice === null) return;
    const { salas, blocos, bases = '' } = lerIndice(indice);
    const semOrigem = (lados: string): Pedaco[] => Array.from(lados, (lado) => ({ lado }));
    this.pedacos = { salas: semOrigem(salas), blocos: semOrigem(blocos), bases: semOrigem(bases) };
  }

  /** Se ainda não tem nada gravado. */
  get nova(): boolean {
    return this.indice === null;
  }

  /** Diz se outra aba gravou aqui, ou apagou a vaga, desde a última vez. */
  foiMexida(armazenamento: Armazenamento): boolean {
    return armazenamento.getItem(PREFIXO + this.id) !== this.indice;
  }

  /** Grava a partida. Se o armazenamento falhar, o erro sobe e a gravação anterior continua valendo. */
  gravar(
    armazenamento: Armazenamento,
    { salas, base, ...resto }: Omit<JogoSalvo, 'historico'>,
    lances: readonly Lance[],
    quando: number,
  ): void {
    const escritas: string[] = [];
    const superadas: string[] = [];
    const gravarSerie = (
      serie: Serie,
      origens: readonly (object | undefined)[],
      conteudo: (i: number) => unknown,
    ): Pedaco[] => {
      const antigos = this.pedacos[serie];
      antigos.forEach(({ lado, origem }, i) => {
        if (!origem || origem !== origens[i])
          superadas.push(chaveDoPedaco(this.id, serie, i, lado));
      });
      return origens.map((origem, i) => {
        const antigo = antigos[i];
        if (antigo && antigo.origem === origem) return antigo;
        const lado = antigo?.lado === 'a' ? 'b' : 'a';
        const chave = chaveDoPedaco(this.id, serie, i, lado);
        escritas.push(chave);
        armazenamento.setItem(chave, embrulhar(conteudo(i)));
        return { lado, origem };
      });
    };
    const bloco = (i: number): string[] =>
      lances.slice(i * LANCES_POR_BLOCO, (i + 1) * LANCES_POR_BLOCO).map(escreverLance);
    // O histórico só muda pelo fim: se o último lance de um bloco é o mesmo, os outros também são.
    const fins = Array.from(
      { length: Math.floor(lances.length / LANCES_POR_BLOCO) },
      (_, i) => lances[(i + 1) * LANCES_POR_BLOCO - 1],
    );

    try {
      const pedacos = {
        salas: gravarSerie('salas', salas, (i) => salas[i]),
        blocos: gravarSerie('blocos', fins, bloco),
        bases: gravarSerie('bases', base ? [base] : [], () => base),
      };
      const lados = (serie: Serie): string => pedacos[serie].map(({ lado }) => lado).join('');
      const jogo = { versao: VERSAO, ...resto, historico: bloco(fins.length) };
      const series = { salas: lados('salas'), blocos: lados('blocos'), bases: lados('bases') };
      const indice = embrulhar({ quando, ...series, jogo });
      armazenamento.setItem(PREFIXO + this.id, indice);
      this.indice = indice;
      this.pedacos = pedacos;
    } catch (erro) {
      for (const chave of escritas) armazenamento.removeItem(chave);
      throw erro;
    }
    for (const chave of superadas) armazenamento.removeItem(chave);
  }
}
