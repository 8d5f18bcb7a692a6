import * as v from 'valibot';
import { chavesCom, type AbrirArmazenamento } from '../../../controller/salvamento/Armazenamento';
import type { JogoDeMapas } from './JogoDeMapas';
import { arrumarNome, ehDesenho, type Mapa } from './Mapa';

const PREFIXO = 'wumboss:mapa:';
const FORMATO = v.object({
  versao: v.literal(1),
  data: v.number(),
  jogo: v.string(),
  nome: v.string(),
  linhas: v.array(v.string()),
  naLixeira: v.optional(v.boolean(), false),
});

/** O lugar de um mapa no navegador. Todas as versões dele, no histórico, apontam para a mesma. */
export interface Vaga {
  /** Onde ele está. Só existe depois da primeira gravação. */
  chave?: string;
  /** O que esta janela viu lá por último. */
  texto?: string;
}

/** Um mapa guardado. */
export interface Rascunho {
  /** O mapa. */
  readonly mapa: Mapa;
  /** Onde ele está. */
  readonly vaga: Vaga;
  /** Quando foi gravado, em milissegundos desde 1970. */
  readonly data: number;
  /** Foi apagado, e ainda pode ser recuperado. */
  readonly naLixeira: boolean;
}

/** Os mapas guardados no navegador, um em cada chave. O que não dá para ler fica como está. */
export class Rascunhos {
  private readonly vagas = new Map<string, Vaga>();

  /**
   * @param abrir - Como chegar ao armazenamento.
   * @param jogos - Os jogos que o editor conhece.
   */
  constructor(
    private readonly abrir: AbrirArmazenamento,
    private readonly jogos: readonly JogoDeMapas[],
  ) {}

  /** Diz se o navegador aceita gravar, para que o aviso venha antes do primeiro traço. */
  funciona(): boolean {
    return this.tentar(() => {
      this.abrir().setItem('wumboss:sonda', '.');
      this.abrir().removeItem('wumboss:sonda');
    });
  }

  /** Os mapas, do mais recente para o mais antigo, e quantos outros não abrem. */
  listar(): { rascunhos: Rascunho[]; ilegiveis: number } {
    const { rascunhos, ilegiveis } = this.lerTodos();
    return { rascunhos: rascunhos.filter(({ naLixeira }) => !naLixeira), ilegiveis };
  }

  /** Os mapas apagados, do último para o primeiro. Para recuperar um, basta {@link guardar}. */
  lixeira(): Rascunho[] {
    return this.lerTodos().rascunhos.filter(({ naLixeira }) => naLixeira);
  }

  private lerTodos(): { rascunhos: Rascunho[]; ilegiveis: number } {
    let chaves: string[] = [];
    this.tentar(() => (chaves = chavesCom(PREFIXO, this.abrir())));
    const rascunhos = chaves.flatMap((chave) => this.ler(chave)).sort((a, b) => b.data - a.data);
    return { rascunhos, ilegiveis: chaves.length - rascunhos.length };
  }

  /** Grava um mapa, e diz se conseguiu. Se outra janela mexeu nele, ficam os dois. */
  guardar({ jogo, nome, linhas }: Mapa, vaga: Vaga, naLixeira?: true): boolean {
    return this.tentar(() => {
      const armazenamento = this.abrir();
      const data = Date.now();
      const aindaEMinha = vaga.chave && armazenamento.getItem(vaga.chave) === vaga.texto;
      const chave =
        (aindaEMinha && vaga.chave) || `${PREFIXO}${data}-${Math.random().toString(36).slice(2)}`;
      const texto = JSON.stringify({ versao: 1, data, jogo: jogo.id, nome, linhas, naLixeira });
      armazenamento.setItem(chave, texto);
      this.vagas.set(chave, Object.assign(vaga, { chave, texto }));
    });
  }

  /** Põe um mapa na lixeira. */
  apagar({ chave }: Vaga): void {
    for (const { mapa, vaga } of this.ler(chave ?? '')) this.guardar(mapa, vaga, true);
  }

  private ler(chave: string): Rascunho[] {
    try {
      const texto = this.abrir().getItem(chave) ?? '';
      const { data, jogo: id, nome, linhas, naLixeira } = v.parse(FORMATO, JSON.parse(texto));
      const jogo = this.jogos.find((outro) => outro.id === id);
      if (!jogo || !ehDesenho(jogo, linhas)) return [];
      const conhecida = this.vagas.get(chave);
      const vaga = conhecida?.texto === texto ? conhecida : { chave, texto };
      this.vagas.set(chave, vaga);
      return [{ mapa: { jogo, nome: arrumarNome(nome), linhas }, vaga, data, naLixeira }];
    } catch {
      return [];
    }
  }

  private tentar(fazer: () => unknown): boolean {
    try {
      fazer();
      return true;
    } catch {
      return false;
    }
  }
}
