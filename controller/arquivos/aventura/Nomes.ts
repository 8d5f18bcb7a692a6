import { maisParecida, separarPalavras } from '../../palavras';

const ARTIGO = /^(o|a|os|as|um|uma) /;
/** Nenhum nome de verdade é maior, e comparar um texto enorme com todos levaria muito tempo. */
const MAIOR_NOME = 200;

/** Acha algo pelo nome, sem ligar para maiúsculas, acentos, aspas, hifens nem para o artigo. */
export class Nomes<T> {
  private readonly coisas = new Map<string, { readonly nome: string; readonly coisa: T }>();

  /** @param pares - Cada nome, com o seu dono. Se um nome se repete, fica o primeiro. */
  constructor(pares: readonly (readonly [nome: string, coisa: T])[]) {
    for (const chaveDe of [resumirNome, semArtigo]) {
      for (const [nome, coisa] of pares) {
        if (!this.coisas.has(chaveDe(nome))) this.coisas.set(chaveDe(nome), { nome, coisa });
      }
    }
  }

  /** O que tem este nome, se houver. */
  achar(nome: string): T | undefined {
    return (this.coisas.get(resumirNome(nome)) ?? this.coisas.get(semArtigo(nome)))?.coisa;
  }

  /** Para um nome que não existe, a pergunta que aponta o mais parecido, se algum for. */
  sugerir(nome: string): string | undefined {
    const chave = maisParecida(semArtigo(nome), this.coisas.keys());
    return chave && `Você quis dizer "${this.coisas.get(chave)?.nome}"?`;
  }
}

/** O que sobra de um nome sem aquilo que não conta. */
export function resumirNome(nome: string): string {
  const curto = nome.slice(0, MAIOR_NOME);
  return separarPalavras(curto.replace(/["'“”‘’.!()_–—-]/g, ' ')).join(' ') || curto;
}

function semArtigo(nome: string): string {
  return resumirNome(nome).replace(ARTIGO, '');
}
