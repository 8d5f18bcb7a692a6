import { posix } from 'node:path';
import { diffArrays } from 'diff';
import { emLinhas } from '../blocos';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { mover, type Destinos } from './mover';
import { ehComposto, renomear, simbolosDe } from './renomear';

/** As mudanças que valem para o tutorial inteiro, e não só de um passo em diante. */
export interface Reforma {
  readonly destinos: Destinos;
  /** De cada nome para o novo. */
  readonly nomes: ReadonlyMap<string, string>;
}

const MODIFICADORES = 'export|abstract|async|public|private|protected|static|readonly|override';
const DECLARACOES = 'const|let|function|class|interface|type|get|set';

/** Olha duas versões de um projeto, e diz que arquivos mudaram de lugar e que nomes foram trocados. */
export function perceber(antes: Projeto, depois: Projeto): Reforma {
  const destinos = perceberDestinos(antes, depois);
  return { destinos, nomes: perceberNomes(mover(antes, destinos), depois) };
}

/** Os arquivos, com a reforma feita. */
export function reformar(arquivos: Projeto, { destinos, nomes }: Reforma): Projeto {
  const movidos = destinos.size > 0 ? mover(arquivos, destinos) : arquivos;
  return [...nomes].reduce((atuais, [de, para]) => renomear(atuais, de, para), movidos);
}

/** Um arquivo que sumiu foi para o novo que mais se parece com ele, se a metade das linhas é igual. */
function perceberDestinos(antes: Projeto, depois: Projeto): Destinos {
  const novos = new Set([...depois.keys()].filter((arquivo) => !antes.has(arquivo)));
  const destinos = new Map<string, string>();
  for (const [arquivo, texto] of antes) {
    if (depois.has(arquivo)) continue;
    const nota = (outro: string): number =>
      semelhanca(texto, depois.get(outro) ?? '') +
      (posix.basename(outro) === posix.basename(arquivo) ? 0.25 : 0);
    const [melhor] = [...novos]
      .filter((outro) => nota(outro) >= 0.5)
      .sort((a, b) => nota(b) - nota(a));
    if (melhor && novos.delete(melhor)) destinos.set(arquivo, melhor);
  }
  return destinos;
}

function semelhanca(um: string, outro: string): number {
  const comLetras = (texto: string): string[] =>
    emLinhas(texto).filter((linha) => /\w/.test(linha));
  const [linhas, outras] = [comLetras(um), comLetras(outro)];
  const iguais = linhas.filter((linha) => outras.includes(linha)).length;
  return iguais / Math.max(linhas.length, outras.length, 1);
}

/**
 * Um nome foi trocado se a declaração dele passou a ter um nome inédito, e ou o antigo sumiu do
 * projeto, como faz o F2 de um editor, ou é um nome composto e essa troca é a edição inteira.
 */
function perceberNomes(antes: Projeto, depois: Projeto): Map<string, string> {
  const codigo = (projeto: Projeto): [string, string][] =>
    [...projeto].filter(([arquivo]) => arquivo.endsWith('.ts'));
  const nomesDe = (projeto: Projeto): Set<string> =>
    new Set(codigo(projeto).flatMap(([, texto]) => simbolosDe(texto)));
  const editados = codigo(antes).filter(
    ([arquivo, texto]) => (depois.get(arquivo) ?? texto) !== texto,
  );
  if (editados.length === 0) return new Map();
  const [antigos, atuais] = [nomesDe(antes), nomesDe(depois)];

  const nomes = new Map<string, string>();
  for (const [arquivo, texto] of editados) {
    const novo = depois.get(arquivo) ?? '';
    const partes = diffArrays(simbolosDe(texto), simbolosDe(novo));
    const unica =
      editados.length === 1 && partes.filter((um) => um.added || um.removed).length === 2;
    for (const [i, { removed, value: tirados }] of partes.entries()) {
      const postos = partes[i + 1]?.added ? (partes[i + 1]?.value ?? []) : [];
      const [[de = ''], [para = '']] = [tirados, postos];
      if (!removed || tirados.length !== 1 || postos.length !== 1 || antigos.has(para)) continue;
      if (!declara(texto, de) || !declara(novo, para)) continue;
      if (!atuais.has(de) || (unica && ehComposto(de) && !ehLocal(texto, de))) nomes.set(de, para);
    }
  }
  return nomes;
}

/** Diz se o código declara este nome: depois de uma palavra como `class`, ou como membro de uma classe. */
function declara(codigo: string, nome: string): boolean {
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(nome)) return false;
  const padrao = `(\\b(${MODIFICADORES}|${DECLARACOES}) ${nome}\\b|^  ${nome}(\\??:| =|\\(.*(\\{|\\()$|\\(.*\\):))`;
  return new RegExp(padrao, 'm').test(codigo);
}

function ehLocal(codigo: string, nome: string): boolean {
  return new RegExp(`^\\s*(const|let|function|private( readonly)?) ${nome}\\b`, 'm').test(codigo);
}
