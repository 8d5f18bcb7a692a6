import type { Direcao } from '../../model/grade/Direcao';
import { ErroDeComando } from '../../model/nucleo/erros/ErroDeComando';
import type { Verbo } from '../Verbo';
import { NOMES_DAS_DIRECOES, semLigacoes } from '../argumentos';

/** As palavras de uma direção. Aqui elas valem pela seta do teclado: o norte acelera. */
function nomesDe(direcao: Direcao): string[] {
  return [...NOMES_DAS_DIRECOES].filter(([, outra]) => outra === direcao).map(([nome]) => nome);
}

function comMover(direcao: Direcao): string[] {
  return nomesDe(direcao).flatMap((nome) => [nome, `mover ${nome}`]);
}

const LADOS = new Map([
  ...nomesDe('oeste').map((nome) => [nome, 'esquerda'] as const),
  ...nomesDe('leste').map((nome) => [nome, 'direita'] as const),
]);

const PARADAS = new Map<string, string>([
  ...LADOS,
  ['', 'tudo'],
  ['tudo', 'tudo'],
  ['giro', 'giro'],
  ['girar', 'giro'],
  ['motor', 'motor'],
  ['acelerar', 'motor'],
]);

function escolher(opcoes: ReadonlyMap<string, string>, dica: string): Verbo['ler'] {
  return (palavras) => {
    const escolha = opcoes.get(semLigacoes(palavras).replace(/^de /, ''));
    if (escolha) return [escolha];
    throw new ErroDeComando(dica);
  };
}

/** Os comandos de uma nave. Girar e acelerar duram até um `parar`, como uma tecla segurada. */
export const VERBOS_DO_ESPACO: readonly Verbo[] = [
  {
    nome: 'girar',
    sinonimos: ['virar', 'mover'],
    atalhos: [...LADOS.keys()],
    parametros: 'LADO',
    descricao: 'começa a girar para a esquerda ou para a direita',
    ler: escolher(LADOS, 'Uma nave gira para um lado: "girar esquerda" ou "girar direita".'),
  },
  { nome: 'acelerar', sinonimos: comMover('norte'), descricao: 'liga o motor' },
  {
    nome: 'parar',
    sinonimos: ['soltar', ...comMover('sul')],
    parametros: 'O QUÊ',
    descricao: 'solta o motor, o giro, a esquerda ou a direita; sozinho, solta tudo',
    ler: escolher(PARADAS, 'Depois de "parar" pode vir motor, giro, esquerda, direita, ou nada.'),
  },
  { nome: 'atirar', sinonimos: ['disparar', 'atacar'], descricao: 'dispara um tiro' },
  { nome: 'miar', descricao: 'mia; não ajuda em nada, mas intimida' },
];
