// npm run tutorial
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { temCodigo, type Capitulo } from '../capitulos/Capitulo';
import { conferirTipos } from '../capitulos/conferirTipos';
import { Autoria } from '../capitulos/edicao/Autoria';
import { PASTA_DO_PASSO } from '../capitulos/edicao/Rascunho';
import { escreverBlocos } from '../capitulos/escreverBlocos';
import { CAPITULOS } from '../capitulos/Fonte';
import { lerCapitulos } from '../capitulos/lerCapitulos';
import { provarCapitulo } from '../capitulos/provarCapitulo';
import { provarTamanhos, provarTipos } from '../capitulos/provasDoCodigo';
import { gravar, RAIZ } from '../sistema/arquivos';
import { desistir } from '../sistema/processos';

const USO = `Uso:
  npm run tutorial                     traz aos capítulos o que mudou no jogo, e refaz os blocos
  npm run tutorial desde 12.3          o mesmo, com toda a mudança valendo a partir desse passo
  npm run tutorial abrir 9.5           escreve o projeto desse passo em ${PASTA_DO_PASSO}/
  npm run tutorial fechar              leva a edição aos passos seguintes e ao jogo
  npm run tutorial desistir            joga fora o passo aberto
  npm run tutorial renomear NOME NOVO  troca um nome em toda parte
  npm run tutorial mover DE PARA…      muda arquivos ou pastas de lugar, em toda parte
  npm run tutorial provar 9            roda as provas de um capítulo
  npm run tutorial fotografar 9        refaz a foto de um capítulo`;

const autoria = new Autoria(RAIZ, console.log);
const [comando = '', ...palavras] = parseArgs({
  strict: false,
  allowPositionals: true,
}).positionals;
const [um = '', outro = ''] = palavras;

/** Cada comando, com quantas palavras ele pede. */
const COMANDOS: Record<string, readonly [palavras: number, fazer: () => unknown]> = {
  '': [0, () => acertar(autoria.trazer(), true)],
  desde: [1, () => acertar(autoria.trazer(um))],
  abrir: [1, abrir],
  fechar: [0, () => acertar(autoria.fechar())],
  desistir: [0, () => autoria.desistir()],
  renomear: [
    2,
    () => acertar(autoria.reformar({ destinos: new Map(), nomes: new Map([[um, outro]]) })),
  ],
  mover: [Math.max(2, palavras.length - (palavras.length % 2)), mover],
  provar: [1, provar],
  fotografar: [1, () => fotografar(acharCapitulo())],
};

const [quantas, fazer] = COMANDOS[comando] ?? [];
const comOpcoes = process.argv.slice(2).some((palavra) => palavra.startsWith('-'));
if (!fazer || quantas !== palavras.length || comOpcoes) desistir(USO, 2);
try {
  await fazer();
} catch (erro) {
  desistir(erro);
}

async function abrir(): Promise<void> {
  const { novo } = autoria.abrir(um);
  const [erros = []] = await conferirTipos([novo]);
  for (const { arquivo, linha, mensagem } of erros)
    console.log(`${arquivo}, linha ${linha}: ${mensagem}`);
  console.log(
    `O passo ${um} está em ${PASTA_DO_PASSO}/. Edite-o e rode "npm run tutorial fechar".`,
  );
}

function mover(): Promise<void> {
  const destinos = new Map<string, string>();
  for (let i = 0; i < palavras.length; i += 2) {
    const [de = '', para = ''] = palavras.slice(i).map((caminho) => caminho.replaceAll('\\', '/'));
    const ehPasta = de.endsWith('/') || statSync(de, { throwIfNoEntry: false })?.isDirectory();
    const comBarra = (caminho: string): string =>
      ehPasta ? caminho.replace(/\/?$/, '/') : caminho;
    if (!ehPasta && existsSync(de) && existsSync(para)) desistir(`${para} já existe.`);
    destinos.set(comBarra(de), comBarra(para));
  }
  return acertar(autoria.reformar({ destinos, nomes: new Map() }));
}

/** Refaz o que depende do compilador nos capítulos que mudaram, e confere se eles ainda compilam. */
async function acertar(mudados: readonly string[], todos = false): Promise<void> {
  const mudou = ({ nome }: Capitulo): boolean =>
    mudados.some((arquivo) => arquivo.startsWith(`${CAPITULOS}${nome}/`));
  const capitulos = lerCapitulos();
  const falhas: string[] = [];
  for (const capitulo of todos ? capitulos : capitulos.filter(mudou)) {
    try {
      const { texto, velhas } = escreverBlocos(capitulo);
      if (velhas.length > 0) gravar(join(capitulo.pasta, 'README.md'), texto);
      if (velhas.length > 0 || mudou(capitulo)) console.log(`${capitulo.nome}: mudou`);
    } catch (erro) {
      falhas.push((erro as Error).message);
    }
    if (temCodigo(capitulo) && !existsSync(join(capitulo.pasta, 'resultado.png'))) {
      await fotografar(capitulo);
    }
  }
  // Uma mudança pode quebrar um passo de que ela nem chega perto.
  const primeiro = capitulos.findIndex(mudou);
  const afetados = primeiro < 0 ? [] : capitulos.slice(primeiro);
  falhas.push(...provarTamanhos(afetados), ...(await provarTipos(afetados)));
  if (falhas.length > 0) desistir(`${falhas.join('\n')}\nAbra esses passos para consertá-los.`);
  console.log(
    mudados.length > 0 ? `Mudaram ${mudados.length} arquivos.` : 'O tutorial está em dia.',
  );
}

async function provar(): Promise<void> {
  const { nome, numero } = acharCapitulo();
  const falhas = await provarCapitulo(numero);
  if (falhas.length > 0) desistir(falhas.join('\n'));
  console.log(`${nome}: passou nas provas`);
}

async function fotografar(capitulo: Capitulo): Promise<void> {
  await (await import('../site/tutorial/fotografar')).fotografar(capitulo);
  console.log(`${capitulo.nome}: refiz resultado.png`);
}

function acharCapitulo(): Capitulo {
  const capitulo = lerCapitulos().find(({ numero }) => String(numero) === um);
  return capitulo ?? desistir(`O capítulo ${um} não existe.`, 2);
}
