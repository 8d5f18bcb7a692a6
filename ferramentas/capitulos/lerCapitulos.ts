import { join } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { aplicarBloco, type Bloco } from './blocos';
import { mudar, type Projeto } from '../bancada/projeto/Projeto';
import { criarPasso, lugar, type Capitulo, type Passo } from './Capitulo';
import { cobre } from './Ficha';
import { CAPITULOS, fornecidosEm, lerFontes, lerPastas, PASTAS_DO_JOGO, type Fonte } from './Fonte';
import { jogoPublicado } from './jogoPublicado';

/** Tudo o que sai dos arquivos do jogo e dos capítulos. */
export interface Tutorial {
  readonly fontes: readonly Fonte[];
  readonly jogo: Projeto;
  readonly capitulos: Capitulo[];
}

/** Os arquivos do jogo publicado. */
export function lerJogo(raiz = RAIZ): Projeto {
  const repositorio = lerPastas(raiz, [...PASTAS_DO_JOGO, CAPITULOS]);
  return jogoPublicado(repositorio, lerFontes(repositorio));
}

/** Os capítulos, em ordem. */
export function lerCapitulos(raiz = RAIZ): Capitulo[] {
  return montarTutorial(lerPastas(raiz, [...PASTAS_DO_JOGO, CAPITULOS]), raiz).capitulos;
}

/**
 * Segue o texto ao pé da letra, cada capítulo de onde o anterior parou: o código de um passo não
 * está guardado em nenhum outro lugar.
 * @throws Error com o capítulo e o passo, se um bloco não cabe no arquivo.
 */
export function montarTutorial(repositorio: Projeto, raiz = RAIZ): Tutorial {
  const fontes = lerFontes(repositorio);
  const jogo = jogoPublicado(repositorio, fontes);
  const capitulos: Capitulo[] = [];
  for (const fonte of fontes) {
    const anterior = fonte.ficha.comecaNoJogo ? jogo : (capitulos.at(-1)?.fim ?? new Map());
    capitulos.push(montarCapitulo(fonte, anterior, jogo, join(raiz, CAPITULOS, fonte.nome)));
  }
  return { fontes, jogo, capitulos };
}

function montarCapitulo(fonte: Fonte, anterior: Projeto, jogo: Projeto, pasta: string): Capitulo {
  const { nome, texto, verificacoes } = fonte;
  const { fornecidos: doInicio, prontos, ...ficha } = fonte.ficha;
  let trecho: string | undefined;
  try {
    const titulo = /^# (?:Capítulo \d+: )?(.+)/.exec(texto)?.[1];
    if (!titulo) throw new Error('o README.md deve começar com "# Capítulo N: Título".');
    if (ficha.jogo) arquivosReais(jogo, [`src/${ficha.jogo}/`]);
    const fornecidos = new Map<string, string | undefined>([
      ...doInicio.apagar.map((arquivo) => [arquivo, undefined] as const),
      ...arquivosReais(jogo, doInicio.reais),
      ...fornecidosEm(fonte),
    ]);
    const inicio = mudar(anterior, fornecidos);

    const passos: Passo[] = [];
    for (const [passo, blocos] of fonte.passos) {
      trecho = `passo ${passo}`;
      const antes = passos.at(-1)?.depois ?? inicio;
      const guardados = fornecidosEm(fonte, passo);
      const reais = (prontos[passo] ?? []).filter((caminho) => !guardados.has(caminho));
      passos.push(seguir(passo, antes, blocos, mudar(arquivosReais(jogo, reais), guardados)));
    }
    const fim = passos.at(-1)?.depois ?? inicio;
    trecho = 'solucao';
    const solucao = seguir('solucao', fim, fonte.solucao, new Map());
    const codigo = { fornecidos, inicio, passos, fim, solucao, verificacoes };
    return { ...ficha, nome, numero: parseInt(nome, 10), titulo, pasta, texto, ...codigo };
  } catch (erro) {
    throw new Error(`${lugar(nome, trecho)}: ${(erro as Error).message}`, { cause: erro });
  }
}

function seguir(nome: string, antes: Projeto, blocos: readonly Bloco[], prontos: Projeto): Passo {
  const depois = blocos.reduce(aplicarBloco, mudar(antes, prontos));
  const mudancas = new Map(blocos.map(({ arquivo }) => [arquivo, depois.get(arquivo)]));
  return criarPasso(nome, antes, mudancas, prontos);
}

function arquivosReais(jogo: Projeto, caminhos: readonly string[]): Projeto {
  return new Map(
    caminhos.flatMap((caminho) => {
      const achados = [...jogo].filter(([arquivo]) => cobre(caminho, arquivo));
      if (achados.length === 0) throw new Error(`capitulo.json pede ${caminho}, que não existe.`);
      return achados;
    }),
  );
}
