import { Indice } from '../../bancada/importacoes/Indice';
import { lerModulo } from '../../bancada/importacoes/lerModulo';
import { trocar } from '../../bancada/importacoes/reescrever';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { MOLDES, type TipoDeMolde } from '../moldes/moldes';
import { escreverTeste } from '../moldes/preencherMolde';
import { lerCriacoes, type Criacao } from '../Criacao';

/** Como pôr uma entidade ao lado do herói, e os comandos que fazem o jogo chamar os ganchos dela. */
type Encontro = (classe: string) => readonly [preparo: string, comandos: string];

const surgir = (classe: string, categoria: string): string =>
  `jogo.fazerSurgir(jogo.fabrica.criar(${classe}.ficha.id, '${categoria}'), { x: 2, y: 1 });`;
const pegarEUsar: Encontro = (classe) => [
  surgir(classe, 'item'),
  `'leste', \`usar \${${classe}.ficha.id}\`, 'leste', 'esperar'`,
];
const ENCONTROS: Record<TipoDeMolde, Encontro> = {
  inimigo: (classe) => [surgir(classe, 'inimigo'), "'esperar', 'esperar', 'leste', 'leste'"],
  item: pegarEUsar,
  arma: pegarEUsar,
  terreno: (classe) => [
    `jogo.sala.celula({ x: 2, y: 1 }).trocarTerreno(new ${classe}());`,
    "'leste', 'esperar', 'leste'",
  ],
  efeito: (classe) => [
    `jogo.heroi.receberEfeito(new ${classe}());`,
    "'esperar', 'esperar', 'esperar'",
  ],
};

/** Onde fica o teste de uma classe. */
export function testeDe(classe: string): string {
  return `test/entidades/${classe}.test.ts`;
}

/**
 * O teste de cada entidade. É escrito na hora, para acompanhar o nome que a classe tem agora, e só
 * confere o que vale para qualquer uma: o que ela deve fazer, só quem a criou sabe.
 */
export function testesDe(meus: Projeto, jogo: Projeto): Projeto {
  const [indice, maes] = [new Indice(meus), lerHerancas([...jogo.values(), ...meus.values()])];
  const testes = lerCriacoes(meus)
    .filter(({ arquivo, classe }) => indice.modulo(arquivo).declarados.includes(classe))
    .map((criacao): [string, string] => [
      testeDe(criacao.classe),
      escrever(criacao, tipoHerdado(criacao.classe, maes)),
    ]);
  return new Map(testes);
}

/** Os testes em que ninguém mexeu: estão como o laboratório, ou o `npm run nova`, os escreveu. */
export function testesIntactos(arquivos: Projeto, jogo: Projeto): string[] {
  const nossos = testesDe(arquivos, jogo);
  return lerCriacoes(arquivos).flatMap((criacao) => {
    const teste = testeDe(criacao.classe);
    if (!arquivos.has(teste)) return [];
    const nome = criacao.nome.replace(/['\\]/g, '');
    const doMolde = escreverTeste(MOLDES[criacao.tipo], { ...criacao, nome }, criacao.arquivo);
    const modelos = [nossos.get(teste) ?? doMolde, doMolde].map(semImportacoes);
    return modelos.includes(semImportacoes(arquivos.get(teste) ?? '')) ? [teste] : [];
  });
}

/** O código, sem o que muda quando os arquivos do jogo trocam de lugar. */
export function semImportacoes(texto: string): string {
  const cortes = lerModulo(texto).importacoes.map((importacao) => ({ ...importacao, texto: '' }));
  return trocar(texto, cortes).trim();
}

/** De quem cada classe herda. */
function lerHerancas(textos: readonly string[]): Map<string, string> {
  const declaracao = /^(?:export )?(?:abstract )?class\s+(\w+)\s+extends\s+(\w+)/gm;
  const achadas = textos.flatMap((texto) => [...texto.matchAll(declaracao)]);
  return new Map(achadas.map(([, filha = '', mae = '']) => [filha, mae]));
}

/** Sobe pelos `extends` até a base de um molde. Um herói, por exemplo, não chega a nenhuma. */
function tipoHerdado(classe: string, maes: ReadonlyMap<string, string>): TipoDeMolde | undefined {
  const linhagem = new Set([classe]);
  for (const uma of linhagem) linhagem.add(maes.get(uma) ?? classe);
  const tipos = Object.keys(MOLDES) as TipoDeMolde[];
  return [...linhagem].flatMap((uma) => tipos.filter((tipo) => MOLDES[tipo].base === uma))[0];
}

function escrever({ arquivo, classe }: Criacao, tipo: TipoDeMolde | undefined): string {
  const [preparo, comandos] = tipo ? ENCONTROS[tipo](classe) : [];
  const encontro = `

  it('passa alguns turnos com o herói e um goblin, sem que nenhum gancho falhe', () => {
    const sala = 'P,P,P,P,P,P\\nP,@,_,_,g,P\\nP,P,P,P,P,P';
    const { jogo, enviar, observar } = criarPartida({ sala });
    // No jogo, o erro de um gancho vira só um aviso. Aqui, ele reprova o teste.
    const avisos: string[] = [];
    observar('avisou', ({ texto }) => avisos.push(texto));

    ${preparo}
    for (const comando of [${comandos}]) enviar(comando);

    expect(jogo.turno).toBeGreaterThan(0);
    expect(avisos.join()).not.toContain('Defeito');
  });`;
  return `import { describe, expect, it } from 'vitest';
import { ${classe} } from '../../${arquivo.replace(/\.ts$/, '')}';
import { criarPartida } from '../../src/biblioteca';

describe('${classe}', () => {
  it('está no catálogo do jogo', () => {
    const { catalogo } = criarPartida().jogo.fabrica;
    expect(catalogo.porId(${classe}.ficha.id)).toBe(${classe});
  });${tipo ? encontro : ''}
});
`;
}
