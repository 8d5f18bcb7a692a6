import { botao, comAtributos, criar, type Conteudo } from '../../../view/comum/dom/dom';
import type { Lugar } from '../motor/Motor';
import { nomeDoArquivo } from '../projeto/caminhos';

/** Leva o editor a um arquivo e, se ela vier, a uma linha. */
export type IrPara = (lugar: { readonly arquivo: string; readonly linha?: number }) => void;

/** Um botão comum da oficina. */
export function tecla(nome: string, fazer: () => void, classe = ''): HTMLButtonElement {
  return botao(`tecla ${classe}`, fazer, nome);
}

/** Um botão que só mostra um sinal. O nome aparece ao apontar, e é o que o leitor de tela diz. */
export function teclaDeSinal(sinal: Conteudo, nome: string, fazer: () => void): HTMLButtonElement {
  return comAtributos(botao('tecla sinal', fazer, sinal), { 'aria-label': nome, title: nome });
}

/** Um botão com cara de link, como "Heroi.ts, linha 12". */
export function linkPara(lugar: Lugar, irPara: IrPara): HTMLButtonElement {
  const nome = `${nomeDoArquivo(lugar.arquivo)}, linha ${lugar.linha}`;
  return comAtributos(
    botao('lugar', () => irPara(lugar), nome),
    { title: lugar.arquivo },
  );
}

/** Um parágrafo em que o que está entre crases vira código. O resto é sempre texto, e não HTML. */
export function paragrafo(classe: string, texto: string): HTMLElement {
  const partes = texto
    .split(/`([^`]+)`/)
    .map((parte, i) => (i % 2 ? criar('code', '', parte) : parte));
  return criar('p', classe, ...partes);
}

/** Um trecho que começa dobrado. */
export function dobra(titulo: Conteudo, ...filhos: Conteudo[]): HTMLDetailsElement {
  return criar('details', '', criar('summary', '', titulo), ...filhos);
}

/** O que dizer à pessoa sobre algo que foi lançado. */
export function mensagemDe(erro: unknown): string {
  return erro instanceof Error ? erro.message : String(erro);
}

/** Uma data como "25/12, 14:30". */
export function quando(data: string): string {
  const dois = '2-digit';
  return new Date(data).toLocaleString('pt-BR', {
    day: dois,
    month: dois,
    hour: dois,
    minute: dois,
  });
}

/** Um botão largo, com uma explicação embaixo do nome. */
export function opcao(nome: string, explicacao: string, fazer: () => void): HTMLButtonElement {
  return botao('tecla opcao', fazer, criar('b', '', nome), ' ', criar('small', '', explicacao));
}
