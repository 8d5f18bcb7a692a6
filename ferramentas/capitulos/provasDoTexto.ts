import { lerBlocos, type Bloco } from './blocos';
import { criarPasso, lugar, type Capitulo } from './Capitulo';
import type { Projeto } from '../bancada/projeto/Projeto';
import { escreverBlocos } from './escreverBlocos';
import { VAGA } from './Fonte';
import { deQuemAprende, SO_DELA } from './soDela';

// Cada prova devolve as falhas que achou: uma lista vazia quer dizer que está tudo certo.

/** Os blocos de cada README.md são os que `npm run tutorial` escreveria agora. */
export function provarBlocosEmDia(capitulos: Capitulo[]): string[] {
  return capitulos.flatMap((capitulo) => {
    try {
      return escreverBlocos(capitulo).velhas.map(
        (vaga) => `${lugar(capitulo.nome, vaga)}: o bloco está velho. Rode "npm run tutorial".`,
      );
    } catch (erro) {
      return [(erro as Error).message];
    }
  });
}

/** Fora das vagas não há código do projeto: quem segue o texto ao pé da letra só encontra os passos. */
export function provarSemCodigoSolto(capitulos: Capitulo[]): string[] {
  return capitulos.flatMap(({ nome, texto }) => {
    const prosa = texto.replace(VAGA, (vaga) => vaga.replace(/.+/g, ''));
    return lerBlocos(prosa)
      .filter((bloco) => bloco.arquivo || ehCodigoSemMarca(bloco))
      .map(
        ({ linha }) =>
          `${lugar(nome, `linha ${linha} do README.md`)}: o bloco não é de passo nenhum. ` +
          'Se é um aparte, marque "exemplo".',
      );
  });
}

/** Um capítulo com `terminaNoJogo` só tem arquivos idênticos aos publicados. */
export function provarFimNoJogo(capitulos: Capitulo[], jogo: Projeto): string[] {
  return capitulos
    .filter(({ terminaNoJogo }) => terminaNoJogo)
    .flatMap(({ nome, fim, passos }) =>
      [...fim]
        .filter(([arquivo, texto]) => !deQuemAprende(arquivo) && jogo.get(arquivo) !== texto)
        .map(([arquivo]) => {
          const onde = lugar(nome, `passo ${passos.at(-1)?.nome}`);
          return `${onde}: ${arquivo} não termina igual ao do jogo publicado. Rode "npm run tutorial".`;
        }),
    );
}

/** Um arquivo que é só de quem aprende chega uma vez, e nunca é apagado nem fornecido de novo. */
export function provarOQueESoDela(capitulos: Capitulo[]): string[] {
  return capitulos.flatMap(({ nome, fornecidos, passos, solucao }, i) => {
    const nada = new Map<string, string>();
    const chegada = criarPasso('início', capitulos[i - 1]?.fim ?? nada, nada, fornecidos);
    return [chegada, ...passos, solucao].flatMap((passo) =>
      SO_DELA.filter((arquivo) => passo.antes.has(arquivo))
        .filter((arquivo) => passo.fornecidos.has(arquivo) || !passo.depois.has(arquivo))
        .map((arquivo) => `${lugar(nome, passo.nome)}: ${arquivo} é só de quem aprende.`),
    );
  });
}

function ehCodigoSemMarca({ papel, linguagem }: Bloco): boolean {
  return papel === 'nenhum' && ['ts', 'typescript', 'diff'].includes(linguagem);
}
