import { listar } from '../../../view/comum/texto/frases';
import type { Projeto } from '../projeto/Projeto';
import { relativo, resolver } from '../motor/traducao/caminhos';
import { Indice, maisParecidos, semConsulta } from './Indice';
import { ehCodigo } from '../projeto/caminhos';
import type { Importacao, Item } from './lerModulo';
import { reescrever, trocar, type Troca } from './reescrever';

/** O resultado de {@link religarImportacoes}. */
export interface Religacao {
  /** Só os arquivos que mudaram, com o texto novo. */
  readonly arquivos: Projeto;
  /** Frases para a pessoa: o que foi acertado, e o que só ela pode resolver. */
  readonly recados: string[];
}

/**
 * Acerta os `import` de um código escrito quando os nossos arquivos ficavam em outro lugar.
 *
 * Não há tabela de mudanças: o nome que não está mais onde o `import` diz é buscado no arquivo que
 * o exporta hoje. O que já funciona fica como está, e por isso uma segunda chamada não muda nada.
 *
 * @param meus - Os arquivos da pessoa. Valem por cima dos nossos.
 * @param nossos - O projeto de hoje.
 * @param quais - Quais dos arquivos dela acertar. Se faltar, todos.
 */
export function religarImportacoes(
  meus: Projeto,
  nossos: Projeto,
  quais: Iterable<string> = meus.keys(),
): Religacao {
  const todos = [...quais];
  const { arquivos, recados } = percorrer(meus, nossos, todos);
  if (arquivos.size === 0) return { arquivos, recados };
  const nomes = listar([...arquivos.keys()].map((arquivo) => arquivo.replace(/.*\//, '')));
  // Um import dividido empurra as linhas de baixo: o que sobrou é apontado no texto novo.
  const sobras =
    recados.length > 0 ? percorrer(new Map([...meus, ...arquivos]), nossos, todos).recados : [];
  const feito = `Acertei as importações de ${nomes}: o que elas buscavam está em outro lugar.`;
  return { arquivos, recados: [feito, ...sobras] };
}

function percorrer(meus: Projeto, nossos: Projeto, quais: readonly string[]): Religacao {
  const indice = new Indice(new Map([...nossos, ...meus]));
  const arquivos = new Map<string, string>();
  const recados: string[] = [];
  for (const arquivo of quais) {
    const texto = meus.get(arquivo) ?? '';
    const trocas = indice.modulo(arquivo).importacoes.flatMap((importacao) => {
      const { texto: endereco, inicio } = importacao.endereco;
      const alvo = indice.achar(arquivo, endereco);
      // O que falta em um pacote, em um apoio dos testes ou em um arquivo dela, não fomos nós que tiramos.
      if (!endereco.startsWith('.') || resolver(arquivo, endereco).startsWith('test/')) return [];
      if (alvo && meus.has(alvo) && !nossos.has(alvo)) return [];
      const lugar = `Em ${arquivo}, linha ${texto.slice(0, inicio).split('\n').length}`;
      return religar(arquivo, texto, importacao, indice, (causa) =>
        recados.push(`${lugar}: ${causa}`),
      );
    });
    const novo = trocar(texto, trocas);
    if (novo !== texto) arquivos.set(arquivo, novo);
  }
  return { arquivos, recados };
}

function religar(
  arquivo: string,
  texto: string,
  importacao: Importacao,
  indice: Indice,
  reclamar: (causa: string) => void,
): Troca[] {
  const { itens, avulsos } = importacao;
  const endereco = importacao.endereco.texto;
  const alvo = indice.achar(arquivo, endereco);
  const antigo = alvo ?? resolver(arquivo, semConsulta(endereco));

  /** O endereço de onde saem hoje todos estes nomes. Sem uma resposta só, fica o que estava. */
  const enderecoDe = (nomes: readonly string[]): string => {
    const serve = (outro: string): boolean => nomes.every((nome) => indice.exporta(outro, nome));
    if (alvo && (serve(alvo) || endereco.includes('?'))) return endereco;
    const proprios = nomes.filter((nome) => nome !== 'default');
    const donos = proprios.flatMap((nome) => indice.donos(nome));
    const candidatos = [...new Set(donos.length > 0 ? donos : indice.xaras(antigo))];
    const achados = maisParecidos(candidatos.filter(serve), antigo);
    if (achados.length === 1 && achados[0]) return escreverEndereco(arquivo, achados[0], endereco);
    reclamar(explicar(proprios, antigo, achados, donos.length > 0));
    return endereco;
  };

  const destinos = itens.map((item) => ({ item, destino: enderecoDe([item.nome]) }));
  // O que não está entre chaves não tem como ir para outra linha: é ele que decide o endereço desta.
  const principal =
    avulsos.length > 0 || itens.length === 0
      ? enderecoDe(avulsos)
      : (destinos.find(({ destino }) => destino === endereco) ?? destinos[0])?.destino;
  const mudancas = new Map<string, Item[]>();
  for (const { item, destino } of destinos.filter((um) => um.destino !== principal)) {
    mudancas.set(destino, [...(mudancas.get(destino) ?? []), item]);
  }
  return reescrever(texto, importacao, principal ?? endereco, mudancas);
}

/** Escreve o endereço novo do jeito do antigo: com a terminação e o `?raw` só se ele os tinha. */
function escreverEndereco(origem: string, destino: string, antigo: string): string {
  const [terminacao = ''] = /\.[jt]s$/.exec(semConsulta(antigo)) ?? [];
  const caminho = ehCodigo(destino) ? destino.replace(/(\.d)?\.ts$/, terminacao) : destino;
  return relativo(origem, caminho) + antigo.slice(semConsulta(antigo).length);
}

function explicar(
  nomes: readonly string[],
  antigo: string,
  achados: readonly string[],
  existem: boolean,
): string {
  const quem = nomes.length > 0 ? listar(nomes) : antigo;
  if (achados.length > 1) {
    return `${quem} pode vir de ${listar(achados, 'ou')}. Escreva no import qual deles você quer.`;
  }
  if (nomes.length === 0) return `não achei ${antigo}, nem em outra pasta.`;
  if (existem) return `nenhum arquivo exporta, juntos, ${quem}. Importe cada nome entre chaves.`;
  return `nenhum arquivo exporta ${quem}, que vinha de ${antigo}. Se é um arquivo seu, traga-o também; se era do jogo, mudou de nome ou saiu dele.`;
}
