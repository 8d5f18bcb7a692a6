import { readFileSync } from 'node:fs';
import { conferirAventura } from '../../../controller/arquivos/aventura/conferirAventura';
import { lerAventura } from '../../../controller/arquivos/aventura/lerAventura';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { ErroDeArquivo, type Problema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { criarCatalogo, Habitante, Inimigo, Terreno } from '../../../src/biblioteca';

const ficha = (id: string, nome: string, artigo = 'o') => ({ id, nome, artigo, emoji: '🙂' });

class Manivela extends Terreno {
  static readonly ficha = ficha('manivela-de-teste', 'Manivela de Teste', 'a');
  override readonly solido = true;

  override aoEsbarrar(_heroi, jogo) {
    jogo.acionar(this);
  }
}

class Cancela extends Terreno {
  static readonly ficha = ficha('cancela-de-teste', 'Cancela', 'a');
  private toques = 0;

  override impedimento() {
    return this.toques < Math.max(1, this.fiosQueChegam) ? 'Fechada.' : undefined;
  }

  override aoSerAcionado() {
    this.toques++;
  }
}

class Vovo extends Habitante {
  static readonly ficha = ficha('vovo-de-teste', 'Vovó', 'a');

  protected override falar() {
    return { texto: 'Leve um casaco.' };
  }
}

class Bau extends Habitante {
  static readonly ficha = ficha('bau-de-teste', 'Baú Mudo');
}

class Porteiro extends Inimigo {
  static readonly ficha = ficha('porteiro-de-teste', 'Porteiro');
  readonly vidaMaxima = 1;
  readonly ataque = 0;
  readonly defesa = 0;

  protected override aoMorrer(jogo) {
    jogo.acionar(this);
  }
}

export const catalogo = criarCatalogo(Manivela, Cancela, Vovo, Bau, Porteiro);

/** A aventura que o manual mostra. */
export const BOLO = /```text\n([^`]*)```/.exec(readFileSync('docs/aventuras.md', 'utf8'))![1]!;

/** Um arquivo escrito em uma linha só, com ` / ` no lugar das quebras. */
export const arquivo = (linhas: string) => linhas.replaceAll(' / ', '\n');

/** Uma sala de uma fileira só. O primeiro e o último símbolo são as paredes, ou as portas. */
export function corredor(nome: string, fileira: string, ...legenda: string[]) {
  const parede = 'P'.repeat(fileira.length);
  return [`Sala: ${nome}`, parede, fileira, parede, ...legenda, ''].join('\n');
}

export const ler = (texto: string) => lerAventura(texto, 'teste.txt', catalogo);

/** O que o validador diz, com um problema por item: `linha:coluna mensagem`. */
export function conferir(texto: string) {
  const revisao = new Revisao('teste.txt');
  const escrever = ({ linha, coluna, mensagem }: Problema) => `${linha}:${coluna} ${mensagem}`;
  try {
    conferirAventura(texto, catalogo, revisao);
    return { erros: [], avisos: revisao.avisos.map(escrever) };
  } catch (erro) {
    if (!(erro instanceof ErroDeArquivo)) throw erro;
    return { erros: erro.problemas.map(escrever), avisos: revisao.avisos.map(escrever) };
  }
}
