// O formato do progresso, no navegador e no arquivo. É uma promessa: veja docs/progresso.md.
import * as v from 'valibot';
import { converter } from '../../capitulos/Edicao';
import { citar } from '../../../controller/palavras';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import { numerarTextos } from '../../capitulos/numerarTextos';
import type { Caderno, Codigo, Diferencas, Folha } from '../caderno/Caderno';
import { lerMudancas } from '../caderno/diferencas';
import { esquemaDoCaderno } from './esquemas';
import type { BuscarBase } from './versao1/base';
import { esquemaDaVersao1, migrar } from './versao1/migrar';

const FORMATO = 'wumboss-progresso';
const VERSAO = 2;

/** O caderno em JSON. Cada texto entra uma vez só, por mais capítulos e cópias que o usem. */
export function escreverCaderno({ id, nome, data, capitulos, criacoes }: Caderno): string {
  const { guardar, textos } = numerarTextos();
  const numerar = (arquivos: Diferencas): object => guardar(lerMudancas(arquivos));
  const doCodigo = (codigo: Codigo): object => ({
    ...codigo,
    arquivos: numerar(codigo.arquivos),
    aprovados: codigo.aprovados && numerar(codigo.aprovados),
    partida: numerar(codigo.partida),
  });
  const daFolha = (folha: Folha): object => ({
    ...folha,
    edicoes: emCada(folha.edicoes, (edicao) => converter(edicao, numerar)),
    codigo: doCodigo(folha.codigo),
    copias: folha.copias.map((copia) => ({ ...copia, codigo: doCodigo(copia.codigo) })),
  });
  const capa = { formato: FORMATO, versao: VERSAO, id, nome, data };
  return JSON.stringify({ ...capa, capitulos: emCada(capitulos, daFolha), criacoes, textos });
}

/**
 * Lê e confere um progresso, de qualquer versão.
 * @param buscarBase - Só é chamada para um progresso da versão 1.
 * @throws Error que completa a frase "Este arquivo…".
 */
export async function lerCaderno(texto: string, buscarBase: BuscarBase): Promise<Caderno> {
  const { formato, versao, textos, ...resto } = lerJson(texto);
  if (formato !== FORMATO) throw new Error('não é um progresso da oficina.');
  if (typeof versao === 'number' && versao > VERSAO) {
    throw new Error('veio de uma oficina mais nova que esta. Abra-o na versão mais recente.');
  }
  if (versao !== 1 && versao !== VERSAO) throw danificado('o número da versão falta ou é inválido');
  if (!Array.isArray(textos)) throw danificado('falta a lista de textos');
  if (versao === VERSAO) return conferir(esquemaDoCaderno(textos), resto);
  return migrar(conferir(esquemaDaVersao1(textos), resto), await buscarBase());
}

function conferir<Dados>(esquema: v.GenericSchema<unknown, Dados>, dados: unknown): Dados {
  const leitura = v.safeParse(esquema, dados, { abortEarly: true });
  if (leitura.success) return leitura.output;
  const [problema] = leitura.issues;
  const chaves = problema.path?.map(({ key }) => String(key)) ?? [];
  const [parte, capitulo = ''] = chaves;
  const nome = /^\d+$/.test(capitulo) ? capitulo : citar(capitulo);
  const lugar = parte === 'capitulos' ? `no capítulo ${nome}, ` : 'nas criações, ';
  const onde = chaves.length > 2 ? lugar : '';
  throw danificado(`${onde}${citar(chaves.at(-1) ?? '')} falta ou não é válido`);
}

function emCada<De>(tabela: Readonly<Record<string, De>>, trocar: (valor: De) => object): object {
  return Object.fromEntries(Object.entries(tabela).map(([chave, valor]) => [chave, trocar(valor)]));
}

function lerJson(texto: string): Record<string, unknown> {
  if (texto.trim() === '') throw new Error('está vazio.');
  try {
    const dados: unknown = JSON.parse(texto);
    return ehObjetoSimples(dados) ? dados : {};
  } catch (erro) {
    if (!texto.slice(0, 100).includes(FORMATO)) return {};
    throw new Error('está incompleto ou foi alterado. A cópia pode ter parado no meio.', {
      cause: erro,
    });
  }
}

function danificado(defeito: string): Error {
  return new Error(`está danificado: ${defeito}.`);
}
