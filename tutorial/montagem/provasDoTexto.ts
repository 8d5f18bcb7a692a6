import { aplicarBloco, lerBlocos, type Bloco } from './blocos';
import { criarPasso, lugar, mudar } from './Capitulo';
import type { Capitulo, Passo, Projeto } from './Capitulo';
import { escreverBlocos } from './escreverBlocos';
import { SO_DELA } from './soDela';

// Cada prova devolve as falhas que achou: uma lista vazia quer dizer que está tudo certo.

/** Os testes, o nome e as salas de quem aprende são dessa pessoa: o jogo publicado tem os seus. */
const deQuemAprende = (arquivo: string): boolean =>
  arquivo.startsWith('test/') || SO_DELA.includes(arquivo);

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

/** Quem só lê os README.md, e faz o que os blocos mandam, chega aos arquivos de cada passo. */
export function provarAoPeDaLetra(capitulos: Capitulo[], jogo: Projeto): string[] {
  let projeto: Projeto = new Map();
  for (const capitulo of capitulos) {
    const blocos = lerBlocos(capitulo.texto);
    const fila = blocos.filter(({ papel }) => papel === 'arquivo' || papel === 'apagar');
    projeto = mudar(capitulo.comecaNoJogo ? jogo : projeto, capitulo.fornecidos);
    let trecho = '';
    try {
      for (const passo of capitulo.passos) {
        trecho = `passo ${passo.nome}`;
        const quantos = diferencas(mudar(passo.antes, passo.fornecidos), passo.depois).length;
        projeto = seguir(projeto, fila.splice(0, quantos), passo);
      }
      trecho = 'solucao';
      const daSolucao = blocos.filter(({ papel }) => papel === 'solucao');
      seguir(projeto, daSolucao, capitulo.solucao);

      const solto = fila[0] ?? blocos.find(ehCodigoSemMarca);
      trecho = `linha ${solto?.linha} do README.md`;
      if (solto)
        throw new Error('o bloco não é de passo nenhum. Se é um aparte, marque "exemplo".');
    } catch (erro) {
      // Daqui em diante tudo daria errado pelo mesmo motivo.
      return [`${lugar(capitulo.nome, trecho)}: ${(erro as Error).message}`];
    }
  }
  return [];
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
          return `${onde}: ${arquivo} não termina igual ao do jogo publicado.`;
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

function seguir(projeto: Projeto, blocos: Bloco[], passo: Passo): Projeto {
  const obtido = blocos.reduce(aplicarBloco, mudar(projeto, passo.fornecidos));
  const [errado] = diferencas(obtido, passo.depois);
  if (errado) throw new Error(`quem segue os blocos fica com ${errado} diferente do esperado.`);
  return obtido;
}

function diferencas(um: Projeto, outro: Projeto): string[] {
  const arquivos = new Set([...um.keys(), ...outro.keys()]);
  return [...arquivos].filter((arquivo) => um.get(arquivo) !== outro.get(arquivo));
}

function ehCodigoSemMarca({ papel, linguagem }: Bloco): boolean {
  return papel === 'nenhum' && ['ts', 'typescript', 'diff'].includes(linguagem);
}
