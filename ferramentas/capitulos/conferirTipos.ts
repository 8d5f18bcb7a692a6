import { spawnSync } from 'node:child_process';
import { ler, RAIZ } from '../sistema/arquivos';
import { ferramenta } from '../sistema/processos';
import { naBancada } from './bancada';
import type { Projeto } from '../bancada/projeto/Projeto';
import { SUBCONJUNTO } from './programaEmMemoria';
import { Versoes, type Estado, type Versao } from './Versoes';

/** Um erro do compilador, com a mensagem em português. */
export interface ErroDeTipo {
  readonly arquivo: string;
  readonly linha: number;
  readonly mensagem: string;
}

/** Um erro na saída do `tsc`. As linhas recuadas que vêm depois dele também são da mensagem. */
const ERRO = /^v(\d+)~(.+)\((\d+),\d+\): error TS\d+: (.*(?:\r?\n .*)*)/gm;

/**
 * Os erros de cada projeto. São centenas de estados quase iguais, e por isso cada versão de um
 * arquivo é conferida uma vez só, ao lado das outras, pelo compilador nativo do TypeScript.
 */
export async function conferirTipos(projetos: readonly Projeto[]): Promise<ErroDeTipo[][]> {
  const versoes = new Versoes();
  const estados = projetos.map((projeto) => versoes.de(projeto));
  const laudos = new Map<string, Map<number, ErroDeTipo[]>>();
  for (const ambiente of new Set(estados.map((estado) => estado.ambiente))) {
    laudos.set(ambiente, await compilar(estados.filter((um) => um.ambiente === ambiente)));
  }
  return estados.map((estado) => {
    const laudo = laudos.get(estado.ambiente);
    return estado.versoes.flatMap(({ numero }) => laudo?.get(numero) ?? []);
  });
}

/** Os erros destes estados, pelo número da versão em que estão. */
function compilar(estados: readonly Estado[]): Promise<Map<number, ErroDeTipo[]>> {
  const versoes = new Set(estados.flatMap((estado) => estado.versoes));
  const arquivos = new Map([...versoes].map((versao) => [nomeDe(versao), religar(versao)]));
  const { compilerOptions } = JSON.parse(ler(RAIZ, 'tsconfig.json'));
  const tsconfig = {
    compilerOptions: { ...compilerOptions, paths: { vitest: [SUBCONJUNTO] } },
    files: [...arquivos.keys()],
  };
  arquivos.set('tsconfig.json', JSON.stringify(tsconfig));

  return naBancada(arquivos, (cwd) => {
    const tsc = [ferramenta('typescript-nativo', 'tsc'), '--locale', 'pt-br', '--pretty', 'false'];
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const erros = new Map<number, ErroDeTipo[]>();
    for (const [, numero, arquivo = '', linha, texto = ''] of stdout.matchAll(ERRO)) {
      const mensagem = texto.replace(/[^"']*\/v\d+~([^"']*)/g, (_, nome) => comBarras(nome));
      const erro = { arquivo: comBarras(arquivo), linha: Number(linha), mensagem };
      erros.set(Number(numero), [...(erros.get(Number(numero)) ?? []), erro]);
    }
    if (status !== 0 && erros.size === 0) {
      throw new Error(`O TypeScript não chegou a conferir os capítulos.\n${stdout}${stderr}`);
    }
    return erros;
  });
}

/** Ficam todas na mesma pasta: criar e apagar milhares de pastas custaria mais que compilar. */
function nomeDe({ numero, arquivo }: Versao): string {
  return `v${numero}~${arquivo.replaceAll('/', '~')}`;
}

function comBarras(nome: string): string {
  return nome.replaceAll('~', '/');
}

/** O texto da versão, com cada `import` apontando para a versão certa do outro arquivo. */
function religar({ texto, importa }: Versao): string {
  return texto.replace(/(?<=\b(?:from|import)[\s(]*['"])\.[^'"\n]*/g, (nome) => {
    const destino = importa.get(nome);
    return destino ? `./${nomeDe(destino).replace(/(\.d)?\.ts$/, '')}` : nome;
  });
}
