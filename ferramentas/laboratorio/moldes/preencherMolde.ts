import { escreverTeste, recuar, testeDe } from './escreverTeste';
import type { Molde, Nomes } from './Molde';

/** Um arquivo a criar, com o caminho que ele tem no projeto. */
export interface ArquivoNovo {
  readonly caminho: string;
  readonly texto: string;
}

/** Os arquivos de uma criação nova. Só tem sprite quem tem ficha. */
export function preencherMolde(
  molde: Molde,
  nomes: Nomes,
): { classe: ArquivoNovo; sprite?: ArquivoNovo; teste: ArquivoNovo } {
  const arquivo = `${molde.pasta}${nomes.classe}.ts`;
  return {
    classe: { caminho: arquivo, texto: escreverClasse(molde, nomes) },
    ...(molde.ficha && {
      sprite: {
        caminho: `data/sprites/wumboss/${nomes.id}.txt`,
        texto: escreverSprite(molde, nomes),
      },
    }),
    teste: {
      caminho: testeDe(nomes.classe, arquivo),
      texto: escreverTeste(molde.teste(nomes), nomes.classe, arquivo),
    },
  };
}

function escreverClasse(molde: Molde, nomes: Nomes): string {
  return `${molde.importacoes}

/** ${molde.comentario} */
export class ${nomes.classe} extends ${molde.base} {
${recuar(escreverFicha(molde, nomes) + molde.corpo(nomes), 2)}
}
`;
}

function escreverFicha({ ficha }: Molde, { nome, id, simbolo }: Nomes): string {
  if (!ficha) return '';
  const campos = [
    `id: '${id}',`,
    `nome: '${nome}',`,
    `artigo: '${/^\S*a(\s|$)/.test(nome) ? 'a' : 'o'}',`,
    "descricao: 'Conte aqui, em uma frase, o que quem joga precisa saber.',",
    ...(ficha.naSala ? [`simbolo: '${simbolo}',`] : []),
    `emoji: '${ficha.emoji}',`,
    ...(ficha.naSala ? ['frequencia: 3,'] : []),
  ];
  return `static ${ficha.herdada ? 'override ' : ''}readonly ficha: Ficha = {
${recuar(campos.join('\n'), 2)}
};

`;
}

/** O arquivo de sprite de um desenho de um quadro só. */
export function escreverSprite(
  { desenho }: Pick<Molde, 'desenho'>,
  { nome }: Pick<Nomes, 'nome'>,
): string {
  return `# ${nome}: 16 linhas de 16 letras, uma por pixel. O ponto é transparente.
# K é o contorno, R o vermelho, G o verde, B o azul e y o ouro. Veja as outras em data/sprites/paleta.txt.

${desenho.trim().split(/\s+/).join('\n')}
`;
}
