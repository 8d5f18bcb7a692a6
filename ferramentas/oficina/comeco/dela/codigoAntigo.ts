// Na versão 1 do progresso, o nome, a figura e a sala ficavam no meio do código que os capítulos
// reescrevem. Estas funções os acham lá, do jeito que cada pessoa os tenha escrito.
import type { Projeto } from '../../../bancada/projeto/Projeto';
import { lerCodigo, type Achado } from './Achado';
import type { Codigo, No } from './Codigo';

/** Onde o herói e a sala são criados, até o capítulo 8. */
export const PRINCIPAL = 'src/navegador/principal.ts';

/** Onde eles são criados do capítulo 9 em diante. */
export const MONTAGEM = 'src/wumboss/montarPartida.ts';

const HEROI = 'model/wumboss/entidades/herois/Heroi.ts';
const FIGURAS = ['heroi', 'cacadora', 'alquimista'];

/** O nome do herói, do lugar mais novo em que os capítulos o punham para o mais velho. */
export function nomesNoCodigo(projeto: Projeto): Achado<string>[] {
  return [
    ...achar(projeto, HEROI, (codigo) => [
      ...codigo.valoresDe('nome', 'PropertyDefinition'),
      ...codigo.chamadas('super').map(([, nome]) => nome),
    ]),
    ...achar(projeto, MONTAGEM, (codigo) => [novoHeroi(codigo)?.[1]]),
    ...achar(projeto, PRINCIPAL, (codigo) => [novoHeroi(codigo)?.[1] ?? nomeNoPalco(codigo)]),
  ];
}

/** A figura do herói. Do capítulo 9 em diante, ela era um sprite retocado, e viaja como os outros. */
export function figurasNoCodigo(projeto: Projeto): Achado<string>[] {
  return achar(projeto, PRINCIPAL, (codigo) => [(novoHeroi(codigo) ?? heroiNoPalco(codigo))?.[0]]);
}

/** A planta que há em um arquivo: a lista da variável ou, se ela mudou de nome, a que tem paredes. */
export function plantaNoCodigo(
  projeto: Projeto,
  arquivo: string,
  variavel: string,
): Achado<string[]> | undefined {
  const codigo = lerCodigo(projeto, arquivo);
  const temParedes = (lista: No): boolean => /^.PPP/.test(codigo.trecho(lista.getChild('String')));
  const lista =
    codigo.valoresDe(variavel).at(-1) ?? codigo.todos('ArrayExpression').find(temParedes);
  if (!lista) return undefined;
  const { from, to } = lista;
  const inteira = codigo.texto.slice(from, to).includes(']') && codigo.listaDe(lista);
  const valor = inteira || fileirasSoltas(codigo, from);
  return valor.length > 0 ? { valor, arquivo, from, to } : undefined;
}

/** Sem uma vírgula ou uma aspa, a lista acaba antes da hora, mas as fileiras continuam lá. */
function fileirasSoltas(codigo: Codigo, inicio: number): string[] {
  const fim = `${codigo.texto}]`.indexOf(']', inicio);
  return codigo
    .todos('String', 'VariableName')
    .filter(({ from }) => from >= inicio && from < fim)
    .map((no) => codigo.trecho(no).replace(/['",\s]/g, ''))
    .filter((fileira) => fileira.length > 2);
}

function achar(
  projeto: Projeto,
  arquivo: string,
  onde: (codigo: Codigo) => (No | undefined)[],
): Achado<string>[] {
  const codigo = lerCodigo(projeto, arquivo);
  return onde(codigo).flatMap((uso) => {
    const no = uso?.name === 'VariableName' ? codigo.valoresDe(codigo.trecho(uso))[0] : uso;
    const valor = codigo.textoDe(no);
    return no && valor ? { valor, arquivo, from: no.from, to: no.to } : [];
  });
}

/** Os argumentos do `new Criatura` do herói. Um inimigo também pode ter a figura de um herói. */
function novoHeroi(codigo: Codigo): No[] | undefined {
  const criaturas = codigo.chamadas('Criatura');
  const [daVariavel] = codigo.valoresDe('heroi');
  return (
    criaturas.find(([tipo]) => daVariavel && tipo?.parent?.parent?.from === daVariavel.from) ??
    criaturas.find(([tipo]) => FIGURAS.includes(codigo.textoDe(tipo) ?? ''))
  );
}

function heroiNoPalco(codigo: Codigo): No[] | undefined {
  const desenhos = codigo.chamadas('desenhar');
  return desenhos.find(([figura]) => FIGURAS.includes(codigo.textoDe(figura) ?? ''));
}

/** A variável `nome` ou, se ela tem outra etiqueta, a primeira escrita depois do herói. */
function nomeNoPalco(codigo: Codigo): No | undefined {
  const depois = heroiNoPalco(codigo)?.[0]?.from ?? Infinity;
  const escritos = codigo.chamadas('escrever').map(([texto]) => texto);
  return (
    codigo.valoresDe('nome')[0] ??
    escritos.find((texto) => texto?.name === 'VariableName' && texto.from > depois)
  );
}
