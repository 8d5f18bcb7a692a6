import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { apagar, gravar, ler } from '../../sistema/arquivos';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { lerPastas, PASTAS_DO_JOGO } from '../Fonte';
import type { Momento } from './Historia';

/** A pasta em que um passo é aberto. Dentro do repositório, ela usa os pacotes dele. */
export const PASTA_DO_PASSO = '.passo';

type Pares = [arquivo: string, texto: string][];

/** Um momento que passou pela pasta. */
export interface Visita {
  readonly momento: string;
  /** Os arquivos em conflito, se foi por isso que ele abriu. */
  readonly brigas: readonly string[];
  /** Como a pasta foi escrita. */
  readonly aberto: Projeto;
  /** Como ela foi deixada. */
  readonly editado: Projeto;
}

interface Diario {
  readonly desde?: string;
  readonly visitas: { momento: string; brigas: readonly string[]; aberto: Pares; editado: Pares }[];
}

/** A edição em andamento. Até ela terminar, o tutorial não muda: tudo fica nesta pasta. */
export class Rascunho {
  private readonly pasta: string;
  private readonly diario: string;

  /** @param raiz - A pasta do repositório. */
  constructor(private readonly raiz: string) {
    this.pasta = join(raiz, PASTA_DO_PASSO);
    this.diario = join(this.pasta, 'edicao.json');
  }

  /** Se há um passo aberto. */
  get aberto(): boolean {
    return existsSync(this.diario);
  }

  /** Os momentos por que a edição passou. O último é o que está na pasta agora. */
  ler(): { desde?: string; visitas: Visita[] } {
    if (!this.aberto) return { visitas: [] };
    const { desde, visitas }: Diario = JSON.parse(ler(this.diario));
    const naPasta = lerPastas(this.pasta, [...PASTAS_DO_JOGO, 'test/', 'verificacoes/']);
    return {
      desde,
      visitas: visitas.map((visita, i) => ({
        ...visita,
        aberto: new Map(visita.aberto),
        editado: i === visitas.length - 1 ? naPasta : new Map(visita.editado),
      })),
    };
  }

  /** Escreve um momento na pasta, como um projeto que o editor e o compilador entendem. */
  abrir(momento: Momento, brigas: readonly string[] = [], desde?: string): void {
    const aberto = new Map([...momento.novo, ...momento.capitulo.verificacoes]);
    const nova = { momento: momento.nome, brigas, aberto, editado: aberto };
    const visitas = [...this.ler().visitas, nova].map((visita) => ({
      ...visita,
      aberto: [...visita.aberto],
      editado: [...visita.editado],
    }));
    // As verificações só compilam no fim do capítulo, e por isso ficam fora do `include`.
    const tsconfig = { extends: '../tsconfig.json', include: [...PASTAS_DO_JOGO, 'test/'] };
    this.apagar();
    for (const [arquivo, texto] of aberto) gravar(join(this.pasta, arquivo), texto);
    gravar(join(this.pasta, 'tsconfig.json'), JSON.stringify(tsconfig, null, 2));
    gravar(this.diario, JSON.stringify({ desde, visitas } satisfies Diario));
  }

  /** Joga fora a edição. */
  apagar(): void {
    apagar(join(this.raiz, PASTA_DO_PASSO));
  }
}
