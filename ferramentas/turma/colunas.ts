import { comAtributos, criar, type Conteudo } from '../../view/comum/dom/dom';
import { contar } from '../../view/comum/texto/frases';
import type { Situacao } from '../progresso/caderno/situacao';
import { escreverData } from './planilha';
import { compararNomes, type Estudante, type Sumario, type Turma } from './Turma';

/** Uma coluna da tabela da turma. */
export interface Coluna {
  readonly titulo: string;
  comparar(um: Estudante, outro: Estudante): number;
  celula(estudante: Estudante): Conteudo[];
}

/** A classe de estilo de cada situação. */
const MARCAS: Record<Situacao['estado'], string> = {
  começado: 'comecado',
  'concluído com a solução': 'com-solucao',
  concluído: 'concluido',
  'concluído com desafio': 'com-desafio',
};

/** As colunas, da esquerda para a direita. */
export function colunas(turma: Turma): Coluna[] {
  const por =
    (valor: (um: Estudante) => number): Coluna['comparar'] =>
    (um, outro) =>
      valor(um) - valor(outro);
  return [
    {
      titulo: 'Nome',
      comparar: (um, outro) => compararNomes(um.nome, outro.nome),
      celula: (um) => [
        criar('strong', '', um.nome || 'Sem nome'),
        criar('small', '', um.arquivo),
        criar('small', 'observacao', turma.observacao(um)),
      ],
    },
    {
      titulo: 'Está no capítulo',
      comparar: por(({ capitulo = -1 }) => capitulo),
      celula: ({ capitulo, titulo }) => [
        capitulo === undefined ? 'Ainda não começou' : nomeDoCapitulo(capitulo, titulo),
      ],
    },
    {
      titulo: 'Verificações',
      comparar: por(({ placar, estaNaSolucao }) =>
        placar?.total && !estaNaSolucao ? placar.passaram / placar.total : -1,
      ),
      celula: ({ placar, estaNaSolucao }) => [
        placar ? `${placar.passaram} de ${placar.total}` : 'Não rodou',
        estaNaSolucao && criar('small', '', 'com a solução'),
      ],
    },
    {
      titulo: 'Concluídos',
      // No empate, fica à frente quem usou menos a solução.
      comparar: (um, outro) => um.concluidos - outro.concluidos || outro.solucoes - um.solucoes,
      celula: (um) => [
        criar('div', 'andamento', criar('b', '', `${um.concluidos}`), trilha(um, turma.sumario)),
        comASolucao(um),
      ],
    },
    {
      titulo: 'Desafios',
      comparar: por(({ desafios }) => desafios),
      celula: ({ desafios }) => [`${desafios}`],
    },
    {
      titulo: 'Usou a solução',
      comparar: por(({ solucoes }) => solucoes),
      celula: ({ solucoes }) => [solucoes > 0 ? `Em ${contar(solucoes, 'capítulo')}` : 'Não'],
    },
    {
      titulo: 'Última atividade',
      comparar: por(({ data }) => data.getTime()),
      celula: ({ data }) => [escreverData(data)],
    },
  ];
}

/** O que passou com a solução não entra na conta, mas também não sumiu. */
function comASolucao({ situacoes }: Estudante): Conteudo {
  const { length } = [...situacoes.values()].filter(
    ({ estado }) => estado === 'concluído com a solução',
  );
  return length > 0 && criar('small', '', `e mais ${length} com a solução`);
}

/** Como "5. Um goblin!". Um arquivo de outra versão pode citar um capítulo que esta não tem. */
function nomeDoCapitulo(numero: number, titulo: string): string {
  return titulo ? `${numero}. ${titulo}` : `${numero}`;
}

/** Uma casa por capítulo. */
function trilha({ situacoes }: Estudante, sumario: Sumario): HTMLElement {
  const falas: string[] = [];
  const casas = [...sumario].map(([id, { numero, titulo }]) => {
    const situacao = situacoes.get(id);
    if (situacao) falas.push(`${numero}: ${situacao.frase}`);
    const title = `${nomeDoCapitulo(numero, titulo)}: ${situacao?.frase ?? 'não começado'}`;
    return comAtributos(criar('i', `casa ${situacao ? MARCAS[situacao.estado] : ''}`), { title });
  });
  const atributos = { role: 'img', 'aria-label': falas.join('; ') || 'Nenhum capítulo começado' };
  return comAtributos(criar('span', 'trilha', ...casas), atributos);
}
