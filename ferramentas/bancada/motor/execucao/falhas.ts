import { decode } from '@jridgewell/sourcemap-codec';
import { TRADUCOES } from '../../../../tutorial/projeto/apoio/traducoes.js';
import type { Falha, Lugar } from '../Motor';
import { mostrar } from './mostrar';
import type { Modulos } from './Programa';

/** O começo do endereço de um módulo, em uma pilha de chamadas. */
export const PREFIXO_NA_PILHA = 'projeto:///';

const CHAMADA = new RegExp(`${PREFIXO_NA_PILHA}([^\\s:]+):(\\d+):(\\d+)`, 'g');
const MAIOR_PILHA = 6;

/** Um erro do próprio motor, que já sabe o que dizer. */
export class ErroExplicado extends Error {
  constructor(readonly falha: Falha) {
    super(falha.mensagem);
  }
}

/** Diz se o erro é o de uma pilha de chamadas que transbordou. */
export function ehEstouro(erro: unknown): erro is Error {
  return erro instanceof Error && /^Maximum call stack|^too much recursion/.test(erro.message);
}

/** Conta, com os arquivos e as linhas do projeto, o que foi lançado. */
export function explicarErro(erro: unknown, modulos: Modulos): Falha {
  // Quando um erro embrulha outro, a linha que interessa é a do de dentro.
  const erros = [Object(erro).cause, erro].filter((um) => um instanceof Error);
  const chamadas = erros.flatMap(({ stack }) => lerPilha(stack ?? '', modulos));
  if (erro instanceof ErroExplicado) {
    return { ...erro.falha, pilha: semRepetir([...erro.falha.pilha, ...chamadas]) };
  }
  if (ehEstouro(erro)) {
    const repetidas = chamadas.filter((a) => chamadas.some((b) => a !== b && mesmoLugar(a, b)));
    return { ...RECURSAO, pilha: semRepetir([...repetidas, ...chamadas]) };
  }
  const mensagem = erro instanceof Error ? erro.message || erro.name : mostrar(erro);
  const ajuda = Object.entries(TRADUCOES).find(([trecho]) => mensagem.match(trecho))?.[1];
  return { tipo: 'erro', mensagem: mensagem.slice(0, 2000), ajuda, pilha: semRepetir(chamadas) };
}

/** A falha de uma função que chama a si mesma sem parar. */
export const RECURSAO: Falha = {
  tipo: 'recursao',
  mensagem: 'Uma função ficou chamando a si mesma, sem nunca parar.',
  ajuda:
    'Ela precisa de um caso em que responde sem se chamar de novo. Se é um getter, veja se ele não lê o próprio nome.',
  pilha: [],
};

/** A falha em uma frase só, com o lugar na frente. */
export function resumirFalha({ mensagem, pilha: [lugar] }: Falha): string {
  return lugar ? `${lugar.arquivo}, linha ${lugar.linha}: ${mensagem}` : mensagem;
}

function lerPilha(pilha: string, modulos: Modulos): Lugar[] {
  return [...pilha.matchAll(CHAMADA)].flatMap(([, nome = '', linha, coluna]) => {
    const arquivo = decodeURIComponent(nome);
    // As bibliotecas não têm mapa, e por isso ficam de fora.
    const trechos = decode(modulos[arquivo]?.mapa ?? '')[Number(linha) - 1] ?? [];
    const trecho = trechos.filter(([inicio]) => inicio < Number(coluna)).pop() ?? trechos[0];
    return trecho?.[2] === undefined ? [] : [{ arquivo, linha: trecho[2] + 1 }];
  });
}

function mesmoLugar(a: Lugar, b: Lugar): boolean {
  return a.arquivo === b.arquivo && a.linha === b.linha;
}

function semRepetir(pilha: readonly Lugar[]): Lugar[] {
  return pilha
    .filter((a, indice) => pilha.findIndex((b) => mesmoLugar(a, b)) === indice)
    .slice(0, MAIOR_PILHA);
}
