// Cada capítulo começado leva consigo a edição em que começou, e por isso não depende do de hoje.
import { converter, desdobrar, dobrar } from '../../capitulos/Edicao';
import { ehCodigo } from '../../bancada/projeto/caminhos';
import { selar } from '../../../controller/wumboss/salvamento/selo';
import { diferenca, type Projeto } from '../../bancada/projeto/Projeto';
import { type CapituloSemTexto } from '../../capitulos/Capitulo';
import { ehInstrucao } from '../../bancada/projeto/linhas';
import type { Codigo, Edicao, Folha } from './Caderno';
import { guardarMudancas, lerMudancas } from './diferencas';

const abertas = new WeakMap<Edicao, CapituloSemTexto>();

/** Um nome curto, que muda quando os dados mudam. */
export function carimbar(dados: object): string {
  return selar(dados).selo;
}

/** O que o caderno guarda de um capítulo do tutorial. */
export function tirarEdicao(capitulo: CapituloSemTexto): Edicao {
  return converter(dobrar(capitulo), guardarMudancas);
}

/** Refaz o capítulo, com o projeto inteiro em cada ponto. */
export function abrirEdicao(edicao: Edicao): CapituloSemTexto {
  const capitulo = abertas.get(edicao) ?? desdobrar(converter(edicao, lerMudancas));
  abertas.set(edicao, capitulo);
  return capitulo;
}

/** O capítulo a que pertence o código de uma folha. */
export function edicaoDe({ edicoes, codigo }: Pick<Folha, 'edicoes' | 'codigo'>): CapituloSemTexto {
  const edicao = edicoes[codigo.edicao];
  if (!edicao) throw new Error(`O progresso não tem a edição ${codigo.edicao} deste capítulo.`);
  return abrirEdicao(edicao);
}

/** A folha, sem as edições que nem o código nem as cópias usam mais. */
export function semEdicoesSoltas(folha: Folha): Folha {
  const codigos: Codigo[] = [folha.codigo, ...folha.copias.map(({ codigo }) => codigo)];
  const todas = Object.entries(folha.edicoes);
  const usadas = todas.filter(([carimbo]) => codigos.some(({ edicao }) => edicao === carimbo));
  return usadas.length === todas.length ? folha : { ...folha, edicoes: Object.fromEntries(usadas) };
}

/** Os arquivos que fazem outra coisa em um e no outro. Comentários e linhas vazias não contam. */
export function arquivosQueMudaram(antes: Projeto, depois: Projeto): string[] {
  const instrucoes = (texto?: string): string | undefined =>
    texto?.split('\n').filter(ehInstrucao).join('\n');
  return [...diferenca(antes, depois)]
    .filter(([nome, texto]) => !ehCodigo(nome) || instrucoes(texto) !== instrucoes(antes.get(nome)))
    .map(([nome]) => nome);
}

/** O que mudou no começo ou no fim de um capítulo. O texto e as verificações não contam. */
export function mudancasDoCapitulo(antigo: CapituloSemTexto, novo: CapituloSemTexto): string[] {
  const noInicio = arquivosQueMudaram(antigo.inicio, novo.inicio);
  return [...new Set([...noInicio, ...arquivosQueMudaram(antigo.fim, novo.fim)])].sort();
}

/** Muda sempre que muda o que a folha passa adiante. Começa pelo carimbo da edição dela. */
export function carimboDaOrigem({ codigo }: Folha): string {
  return `${codigo.edicao}:${carimbar([codigo.arquivos, codigo.aprovados])}`;
}
