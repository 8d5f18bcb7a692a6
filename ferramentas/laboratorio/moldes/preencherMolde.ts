import type { Molde, Nomes } from './Molde';

/** Um arquivo a criar, com o caminho que ele tem no projeto. */
export interface ArquivoNovo {
  readonly caminho: string;
  readonly texto: string;
}

/** A classe, o sprite e o teste de uma entidade nova. */
export function preencherMolde(
  molde: Molde,
  nomes: Nomes,
): Record<'classe' | 'sprite' | 'teste', ArquivoNovo> {
  const modulo = `model/wumboss/entidades/${molde.pasta}/${nomes.classe}`;
  return {
    classe: { caminho: `${modulo}.ts`, texto: escreverClasse(molde, nomes) },
    sprite: {
      caminho: `data/sprites/wumboss/${nomes.id}.txt`,
      texto: escreverSprite(molde, nomes),
    },
    teste: {
      caminho: `test/entidades/${nomes.classe}.test.ts`,
      texto: escreverTeste(molde, nomes, modulo),
    },
  };
}

function escreverClasse(molde: Molde, { nome, classe, id, simbolo }: Nomes): string {
  const tipos = molde.tipos.map((tipo) => `import type { ${tipo} } from '../../${tipo}';\n`);
  const ficha = [
    `id: '${id}',`,
    `nome: '${nome}',`,
    `artigo: '${/^\S*a(\s|$)/.test(nome) ? 'a' : 'o'}',`,
    "descricao: 'Conte aqui, em uma frase, o que quem joga precisa saber.',",
    ...(molde.ficaNaSala ? [`simbolo: '${simbolo}',`] : []),
    `emoji: '${molde.emoji}',`,
    ...(molde.ficaNaSala ? ['frequencia: 3,'] : []),
  ];
  return `import type { Ficha } from '../../../nucleo/Ficha';
import { ${molde.base} } from '../../${molde.base}';
${tipos.join('')}
/** ${molde.comentario} */
export class ${classe} extends ${molde.base} {
  static readonly ficha: Ficha = {
${recuar(ficha.join('\n'), 4)}
  };

${recuar(molde.corpo, 2)}
}
`;
}

/** O arquivo de sprite de um desenho de um quadro só. */
export function escreverSprite({ desenho }: Pick<Molde, 'desenho'>, { nome }: Nomes): string {
  return `# ${nome}: 16 linhas de 16 letras, uma por pixel. O ponto é transparente.
# K é o contorno, R o vermelho, G o verde, B o azul e y o ouro. Veja as outras em data/sprites/paleta.txt.

${desenho.trim().split(/\s+/).join('\n')}
`;
}

/** O primeiro teste de uma classe. `modulo` é o caminho dela, sem o `.ts`. */
export function escreverTeste(molde: Molde, { nome, classe }: Nomes, modulo: string): string {
  const [frase, corpo] = molde.teste(classe);
  const aoLado = molde.ficaNaSala ? `\${${classe}.ficha.simbolo}` : '_';
  return `import { describe, expect, it } from 'vitest';
import { ${classe} } from '../../${modulo}';
import { criarPartida } from '../../src/biblioteca';

const sala = \`
P,P,P,P
P,@,${aoLado},P
P,P,P,P\`;

describe('${nome}', () => {
  it('${frase}', () => {
    const { jogo, enviar, observar } = criarPartida({ sala });
    // No jogo, o erro de um gancho vira só um aviso. Aqui, ele reprova o teste.
    observar('avisou', ({ texto }) => expect(texto).not.toContain('Defeito'));

${recuar(corpo, 4)}
  });
});
`;
}

function recuar(texto: string, espacos: number): string {
  return texto.replace(/^(?=.)/gm, ' '.repeat(espacos));
}
