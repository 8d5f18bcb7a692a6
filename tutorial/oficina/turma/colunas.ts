import { comAtributos, criar, type Conteudo } from '../../../view/paineis/dom';
import { escreverData, type Titulos } from './planilha';
import { compararNomes, type Estudante, type Situacao, type Turma } from './Turma';

/** Uma coluna da tabela da turma. */
export interface Coluna {
  readonly titulo: string;
  comparar(um: Estudante, outro: Estudante): number;
  celula(estudante: Estudante): Conteudo[];
}

/** A classe de estilo de cada situação. */
const MARCAS: Record<Situacao, string> = {
  começado: 'comecado',
  concluído: 'concluido',
  'concluído com desafio': 'com-desafio',
};

/** As colunas, da esquerda para a direita. */
export function colunas(turma: Turma, titulos: Titulos): Coluna[] {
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
      celula: ({ capitulo }) => [
        capitulo === undefined ? 'Ainda não começou' : nomeDoCapitulo(capitulo, titulos),
      ],
    },
    {
      titulo: 'Verificações',
      comparar: por(({ placar }) => (placar?.total ? placar.passaram / placar.total : -1)),
      celula: ({ placar }) => [placar ? `${placar.passaram} de ${placar.total}` : 'Não rodou'],
    },
    {
      titulo: 'Concluídos',
      comparar: por(({ concluidos }) => concluidos),
      celula: (um) => [
        criar('div', 'andamento', criar('b', '', `${um.concluidos}`), trilha(um, titulos)),
      ],
    },
    {
      titulo: 'Desafios',
      comparar: por(({ desafios }) => desafios),
      celula: ({ desafios }) => [`${desafios}`],
    },
    {
      titulo: 'Última atividade',
      comparar: por(({ data }) => data.getTime()),
      celula: ({ data }) => [escreverData(data)],
    },
  ];
}

/** Como "5. Um goblin!". Um arquivo de outra versão pode citar um capítulo que esta não tem. */
function nomeDoCapitulo(numero: number, titulos: Titulos): string {
  return titulos.has(numero) ? `${numero}. ${titulos.get(numero)}` : `${numero}`;
}

/** Uma casa por capítulo. */
function trilha({ situacoes }: Estudante, titulos: Titulos): HTMLElement {
  const casas = [...titulos.keys()].map((numero) => {
    const situacao = situacoes.get(numero);
    const title = `${nomeDoCapitulo(numero, titulos)}: ${situacao ?? 'não começado'}`;
    return comAtributos(criar('i', `casa ${situacao ? MARCAS[situacao] : ''}`), { title });
  });
  const falado = [...situacoes].map(([numero, situacao]) => `${numero}: ${situacao}`).join('; ');
  const atributos = { role: 'img', 'aria-label': falado || 'Nenhum capítulo começado' };
  return comAtributos(criar('span', 'trilha', ...casas), atributos);
}
