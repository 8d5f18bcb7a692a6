import { Indice } from '../../bancada/importacoes/Indice';
import { nomeDoArquivo } from '../../bancada/projeto/caminhos';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { lerClasses, lerCriacoes, type Criacao } from '../Criacao';
import { escreverTeste, testeDe } from '../moldes/escreverTeste';
import { MOLDES, TIPOS, type TipoDeMolde } from '../moldes/moldes';
import { roteiroGenerico } from './roteiroGenerico';

/** Diz se um arquivo é de testes. */
export function ehTeste(arquivo: string): boolean {
  return arquivo.endsWith('.test.ts');
}

/** O teste que a criação trouxe do molde, ou em que alguém mexeu. Ele tem o nome da classe, ou o do arquivo. */
export function testeGuardado(criacao: Criacao, meus: Projeto): string | undefined {
  const { classe, arquivo } = criacao;
  const nomes = [classe, nomeDoArquivo(arquivo).replace(/\.ts$/, '')];
  return nomes.map((nome) => testeDe(nome, arquivo)).find((teste) => meus.has(teste));
}

/** Um teste para cada criação que não tem o seu. É escrito na hora, e só é guardado se alguém o muda. */
export function testesGenericos(meus: Projeto, jogo: Projeto): Projeto {
  const indice = new Indice(meus);
  const semTeste = lerCriacoes(meus)
    .filter((criacao) => !testeGuardado(criacao, meus))
    .filter(({ arquivo, classe }) => indice.modulo(arquivo).declarados.includes(classe));
  if (semTeste.length === 0) return new Map();
  const maes = lerHerancas([...jogo.values(), ...meus.values()]);
  return new Map(
    semTeste.map(({ classe, arquivo, tipo }) => [
      testeDe(classe, arquivo),
      escreverTeste(roteiroGenerico(tipoHerdado(classe, maes) ?? tipo, classe), classe, arquivo),
    ]),
  );
}

/**
 * Quando uma classe muda de nome, o teste dela passa a usar o novo.
 * @returns Só os testes que o texto novo do arquivo faz mudar.
 */
export function levarTestes(arquivo: string, texto: string, meus: Projeto): Projeto {
  const classes = lerClasses(arquivo, texto);
  const [criacao] = classes;
  if (!criacao || classes.length > 1) return new Map();
  const teste = testeGuardado(criacao, meus) ?? '';
  const antes = meus.get(teste) ?? '';
  const importacao = /^import \{ (\w+) \} from '\.\.\/\.\.\/(.+)';$/gm;
  const antigo = [...antes.matchAll(importacao)].find(([, , de]) => `${de}.ts` === arquivo)?.[1];

  // Fora dos caminhos, dos comandos e das frases: só onde o nome é da classe.
  const usos = (nome: string): RegExp =>
    new RegExp(`(?<=[ ({]|describe\\(')${nome}(?=[.()]| \\}|', \\(\\))`, 'g');
  const { classe } = criacao;
  // No meio da digitação, o nome pode faltar, ou ser o de outra coisa que o teste usa.
  if (!antigo || !/^[A-Z]/.test(classe) || usos(classe).test(antes)) return new Map();
  if (new RegExp(`\\b${antigo}\\b`).test(texto.match(/^export .*/gm)?.join() ?? ''))
    return new Map();
  return new Map([[teste, antes.replace(usos(antigo), classe)]]);
}

/** De quem cada classe herda. */
function lerHerancas(textos: readonly string[]): Map<string, string> {
  const declaracao = /^(?:export )?(?:abstract )?class\s+(\w+)\s+extends\s+(\w+)/gm;
  const achadas = textos.flatMap((texto) => [...texto.matchAll(declaracao)]);
  return new Map(achadas.map(([, filha = '', mae = '']) => [filha, mae]));
}

/** Sobe pelos `extends` até a base de um molde. */
function tipoHerdado(classe: string, maes: ReadonlyMap<string, string>): TipoDeMolde | undefined {
  const linhagem = new Set([classe]);
  for (const uma of linhagem) linhagem.add(maes.get(uma) ?? classe);
  return [...linhagem].flatMap((uma) => TIPOS.filter((tipo) => MOLDES[tipo].base === uma))[0];
}
