import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ler, listar, RAIZ } from '../../scripts/arquivos';
import { criarPasso, lugar, mudar } from './Capitulo';
import type { Capitulo, Mudancas, Passo, Projeto } from './Capitulo';
import { ehPublicado } from './ehPublicado';

const Caminhos = v.optional(v.array(v.string()), []);
const Nome = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/));
const Arquivos = v.strictObject({ reais: Caminhos, apagar: Caminhos });
const Ficha = v.strictObject({
  resumo: v.string(),
  comecaNoJogo: v.optional(v.boolean(), false),
  terminaNoJogo: v.optional(v.boolean(), false),
  jogo: v.optional(Nome),
  fornecidos: v.optional(Arquivos, {}),
  passos: v.array(
    v.strictObject({ nome: Nome, ...Arquivos.entries, fornecidos: Caminhos, primeiro: Caminhos }),
  ),
  enganos: v.optional(
    v.array(
      v.strictObject({ nome: Nome, arquivo: v.string(), certo: v.string(), errado: v.string() }),
    ),
    [],
  ),
});

const PASTAS_DO_JOGO = ['model/', 'controller/', 'view/', 'src/', 'data/'];

/** Os arquivos do jogo publicado, sem o comando de terminal, que só funciona neste repositório. */
export function lerJogo(raiz = RAIZ): Projeto {
  const todos = PASTAS_DO_JOGO.flatMap((pasta) => [...lerPasta(join(raiz, pasta), pasta)]);
  return new Map(
    todos.filter(([arquivo]) => ehPublicado(arquivo) && !arquivo.startsWith('src/cli/')),
  );
}

/** Lê os capítulos em ordem, cada um continuando de onde o anterior parou. */
export function lerCapitulos(raiz = RAIZ): Capitulo[] {
  const pasta = join(raiz, 'tutorial', 'capitulos');
  const jogo = lerJogo(raiz);
  const capitulos: Capitulo[] = [];
  for (const nome of subpastas(pasta)) {
    try {
      capitulos.push(lerCapitulo(pasta, nome, capitulos.at(-1)?.fim ?? new Map(), jogo));
    } catch (erro) {
      throw new Error(`${lugar(nome)}: ${(erro as Error).message}`, { cause: erro });
    }
  }
  return capitulos;
}

function lerCapitulo(dentroDe: string, nome: string, anterior: Projeto, jogo: Projeto): Capitulo {
  if (!/^\d\d-[a-z0-9-]+$/.test(nome)) throw new Error('o nome da pasta deve ser como 07-nome.');
  const pasta = join(dentroDe, nome);
  const ficha = lerFicha(pasta);
  const texto = ler(pasta, 'README.md');
  const titulo = /^# (?:Capítulo \d+: )?(.+)/.exec(texto)?.[1];
  if (!titulo) throw new Error('o README.md deve começar com "# Capítulo N: Título".');
  if (ficha.jogo && ![...jogo.keys()].some((arquivo) => arquivo.startsWith(`src/${ficha.jogo}/`))) {
    throw new Error(`capitulo.json pede o jogo ${ficha.jogo}, que não existe.`);
  }
  const esquecida = subpastas(join(pasta, 'passos')).find((subpasta) =>
    ficha.passos.every((passo) => passo.nome !== subpasta),
  );
  if (esquecida) throw new Error(`o passo ${esquecida} não está em capitulo.json.`);

  const lerMudancas = (subpasta: string, arquivos: v.InferOutput<typeof Arquivos>): Mudancas =>
    new Map<string, string | undefined>([
      ...arquivos.apagar.map((arquivo) => [arquivo, undefined] as const),
      ...arquivosReais(jogo, arquivos.reais, subpasta),
      ...lerPasta(join(pasta, subpasta)),
    ]);

  const fornecidos = lerMudancas('fornecidos', ficha.fornecidos);
  const inicio = mudar(ficha.comecaNoJogo ? jogo : anterior, fornecidos);
  const passos: Passo[] = [];
  for (const passo of ficha.passos) {
    const subpasta = `passos/${passo.nome}`;
    const prontos = arquivosReais(jogo, passo.fornecidos, subpasta);
    const antes = passos.at(-1)?.depois ?? inicio;
    const mudancas = ordenar(lerMudancas(subpasta, passo), passo.primeiro, subpasta);
    passos.push(criarPasso(passo.nome, antes, mudancas, prontos));
  }
  const fim = passos.at(-1)?.depois ?? inicio;

  return {
    ...ficha,
    ...{ nome, numero: parseInt(nome, 10), titulo, pasta, texto, fornecidos, inicio, passos, fim },
    solucao: criarPasso('solucao', fim, lerPasta(join(pasta, 'solucao')), new Map()),
    verificacoes: lerPasta(join(pasta, 'verificacoes'), 'verificacoes/'),
  };
}

function lerFicha(pasta: string): v.InferOutput<typeof Ficha> {
  const falta = ['capitulo.json', 'README.md'].find((nome) => !existsSync(join(pasta, nome)));
  if (falta) throw new Error(`falta o arquivo ${falta}.`);
  const leitura = v.safeParse(
    v.pipe(v.string(), v.parseJson(), Ficha),
    ler(pasta, 'capitulo.json'),
  );
  if (leitura.success) return leitura.output;
  const [problema] = leitura.issues;
  const campo = v.getDotPath(problema);
  const causa = campo ? `o campo "${campo}" falta, sobra ou está errado` : 'não é um JSON válido';
  throw new Error(`capitulo.json: ${causa} (${problema.message}).`);
}

/** A ordem das mudanças é a ordem dos blocos no texto. */
function ordenar(mudancas: Mudancas, primeiro: readonly string[], passo: string): Mudancas {
  const alheio = primeiro.find((arquivo) => !mudancas.has(arquivo));
  if (alheio) throw new Error(`${passo} põe ${alheio} em primeiro, mas não o muda.`);
  return new Map([
    ...primeiro.map((arquivo) => [arquivo, mudancas.get(arquivo)] as const),
    ...mudancas,
  ]);
}

/** Um caminho terminado em `/` vale por todos os arquivos da pasta. */
function arquivosReais(jogo: Projeto, caminhos: readonly string[], quemPede: string): Projeto {
  return new Map(
    caminhos.flatMap((caminho) => {
      const achados = [...jogo].filter(([arquivo]) =>
        caminho.endsWith('/') ? arquivo.startsWith(caminho) : arquivo === caminho,
      );
      if (achados.length === 0) throw new Error(`${quemPede} pede ${caminho}, que não existe.`);
      return achados;
    }),
  );
}

function lerPasta(pasta: string, prefixo = ''): Projeto {
  return new Map(listar(pasta).map((arquivo) => [prefixo + arquivo, ler(pasta, arquivo)]));
}

function subpastas(pasta: string): string[] {
  if (!existsSync(pasta)) return [];
  const itens = readdirSync(pasta, { withFileTypes: true });
  return itens.flatMap((item) => (item.isDirectory() ? [item.name] : [])).sort();
}
