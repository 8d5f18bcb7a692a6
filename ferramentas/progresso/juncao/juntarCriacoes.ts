import { nomeDoArquivo } from '../../bancada/projeto/caminhos';
import type {
  ArquivoCriado,
  Criacoes,
  Descartados,
  MapaCriado,
  Versionado,
} from '../caderno/criacoes';
import { descende, unir } from '../caderno/versoes';

/** Os nomes do que veio de fora, e do que tinha mudado dos dois lados. */
export interface Novidades {
  readonly recebidos: string[];
  readonly conflitos: string[];
}

/** O resultado de {@link juntarCriacoes}. */
export interface CriacoesJuntas {
  readonly criacoes: Criacoes;
  readonly laboratorio: Novidades;
  readonly mapas: Novidades;
}

type Colecao<Item> = Readonly<Record<string, Item>>;

interface Regras<Item> {
  readonly nome: (item: Item, chave: string) => string;
  /** O que a pessoa fez, para comparar. `null` é um item apagado. */
  readonly conteudo: (item: Item) => string | null;
  /** Dá um lugar à versão que saiu de um conflito. */
  readonly salvar: (item: Item, chave: string) => void;
}

/**
 * Junta, item por item, o que foi criado em dois lugares. Se os dois mexeram no mesmo, fica o mais
 * novo. O outro, se é um arquivo, vai para a lixeira com este motivo; se é um mapa, fica ao lado.
 */
export function juntarCriacoes(minhas: Criacoes, outras: Criacoes, motivo: string): CriacoesJuntas {
  const textos: Record<string, string> = {};
  const [arquivos, doLaboratorio] = juntar<ArquivoCriado>(minhas.laboratorio, outras.laboratorio, {
    nome: (_, caminho) => nomeDoArquivo(caminho),
    conteudo: ({ texto }) => texto,
    salvar: ({ texto }, caminho) => (textos[caminho] = texto ?? ''),
  });

  const copias: Record<string, MapaCriado> = {};
  const [mapas, dosMapas] = juntar<MapaCriado>(minhas.mapas, outras.mapas, {
    nome: ({ nome }) => nome,
    conteudo: ({ nome, linhas }) => [nome, ...linhas].join('\n'),
    salvar(mapa, id) {
      const nome = `${[...mapa.nome].slice(0, 45).join('')} (outra versão)`;
      copias[`${id}+${mapa.data}`] = { ...mapa, nome };
    },
  });

  const marca = ({ data, motivo }: Descartados): string => `${data} ${motivo}`;
  const conhecidos = new Set(minhas.lixeira.map(marca));
  const novos = outras.lixeira.filter((um) => !conhecidos.has(marca(um)));
  if (doLaboratorio.conflitos.length > 0) novos.push({ motivo, data: Date.now(), textos });

  const mudou = arquivos !== minhas.laboratorio || mapas !== minhas.mapas || novos.length > 0;
  const lixeira = [...novos, ...minhas.lixeira].sort((um, outro) => outro.data - um.data);
  const criacoes = { laboratorio: arquivos, lixeira, mapas: { ...copias, ...mapas } };
  return { criacoes: mudou ? criacoes : minhas, laboratorio: doLaboratorio, mapas: dosMapas };
}

function juntar<Item extends Versionado>(
  meus: Colecao<Item>,
  outros: Colecao<Item>,
  { nome, conteudo, salvar }: Regras<Item>,
): [Colecao<Item>, Novidades] {
  const trocados: Record<string, Item> = {};
  const novidades: Novidades = { recebidos: [], conflitos: [] };
  for (const [chave, outro] of Object.entries(outros)) {
    const meu = meus[chave];
    if (meu && descende(meu.versao, outro.versao)) continue;
    const diferem = (meu ? conteudo(meu) : null) !== conteudo(outro);
    if (!meu || descende(outro.versao, meu.versao)) {
      trocados[chave] = outro;
      if (diferem) novidades.recebidos.push(nome(outro, chave));
      continue;
    }
    // O que um lado apagou e o outro mudou continua existindo.
    const peso = (item: Item): number => (conteudo(item) === null ? -Infinity : item.data);
    const [fica, sai] = peso(outro) > peso(meu) ? [outro, meu] : [meu, outro];
    trocados[chave] = { ...fica, versao: unir(meu.versao, outro.versao) };
    if (diferem && conteudo(sai) !== null) {
      salvar(sai, chave);
      novidades.conflitos.push(nome(fica, chave));
    } else if (diferem && fica === outro) novidades.recebidos.push(nome(outro, chave));
  }
  return [Object.keys(trocados).length > 0 ? { ...meus, ...trocados } : meus, novidades];
}
