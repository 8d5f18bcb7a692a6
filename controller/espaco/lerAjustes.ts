import { AJUSTES_PADRAO, type Ajustes, type AjustesDaNave } from '../../model/espaco/Ajustes';
import type { Revisao } from '../arquivos/Revisao';
import { conferirAjustes } from './conferirAjustes';
import { escreverNumero, lerNumero } from './lerNumero';
import { FORMATOS, separarLinhas, type Chave, type Linhas } from './separarLinhas';

const MAIOR_NOME = 40;

/** O mínimo e o máximo de cada número. */
type Limites = Readonly<Record<string, readonly [minimo: number, maximo: number]>>;

const LIMITES: Limites = {
  'tiques por segundo': [1, 1000],
  largura: [8, 10_000],
  altura: [8, 10_000],
  massa: [0, 1e15],
  vx: [-100, 100],
  vy: [-100, 100],
  segundos: [0.01, 600],
};

/**
 * Lê um arquivo de ajustes de Gatos no Espaço. O que ele não diz fica como no padrão. Os avisos
 * ficam na revisão; se há erros, ela lança um `ErroDeArquivo` com todos.
 */
export function lerAjustes(texto: string, revisao: Revisao): Ajustes {
  const linhas = separarLinhas(texto, revisao);
  const ajustes = montarAjustes(linhas, revisao);
  revisao.concluir();
  conferirAjustes(ajustes, linhas, revisao);
  revisao.concluir();
  return ajustes;
}

/** Os ajustes como foram entendidos, com todas as palavras-chave, uma em cada linha. */
export function escreverAjustes({
  tiquesPorSegundo,
  mundo,
  planeta,
  naves,
  tiro,
}: Ajustes): string[] {
  const escrever = (chave: Chave, valores: object): string => {
    const campos = new Map<string, string | number>(Object.entries(valores));
    const textos = FORMATOS[chave].map((nome) => campos.get(nome));
    return [chave, ...textos.map((v) => (typeof v === 'number' ? escreverNumero(v) : v))].join(' ');
  };
  return [
    escrever('framerate', { 'tiques por segundo': tiquesPorSegundo }),
    escrever('map', mundo),
    escrever('planet', planeta),
    escrever('ship1', naves[0]),
    escrever('ship2', naves[1]),
    escrever('bullet', tiro),
  ];
}

function montarAjustes(linhas: Linhas, revisao: Revisao): Ajustes {
  /** Troca os números do padrão pelos da linha, se ela existe. Um número errado não é trocado. */
  const ler = <Grupo extends object>(chave: Chave, padrao: Grupo, limites: Limites): Grupo => {
    const lidos = FORMATOS[chave].flatMap((nome, indice) => {
      const [palavra, faixa] = [linhas.get(chave)?.[indice + 1], limites[nome]];
      const valor = palavra && faixa ? lerNumero(palavra, [nome, ...faixa], revisao) : NaN;
      return Number.isNaN(valor) ? [] : [[nome, valor] as const];
    });
    return { ...padrao, ...Object.fromEntries(lidos) };
  };

  // O mundo vem primeiro, porque os raios e as posições têm de caber nele.
  const mundo = ler('map', AJUSTES_PADRAO.mundo, LIMITES);
  const [x, y] = [mundo.largura / 2, mundo.altura / 2];
  const limites: Limites = { ...LIMITES, raio: [0.001, Math.min(x, y)], x: [-x, x], y: [-y, y] };
  const lerNave = (chave: Chave, padrao: AjustesDaNave): AjustesDaNave => {
    const nome = linhas.get(chave)?.[1];
    if (nome && (nome.texto.length > MAIOR_NOME || /\p{Control}/u.test(nome.texto))) {
      revisao.erro(nome, `O nome pode ter até ${MAIOR_NOME} caracteres, todos visíveis.`);
    }
    return { ...ler(chave, padrao, limites), nome: nome?.texto.normalize() ?? padrao.nome };
  };
  const { tiquesPorSegundo, planeta, naves, tiro } = AJUSTES_PADRAO;
  const ritmo = ler('framerate', { 'tiques por segundo': tiquesPorSegundo }, LIMITES);
  return {
    tiquesPorSegundo: ritmo['tiques por segundo'],
    mundo,
    planeta: ler('planet', planeta, limites),
    naves: [lerNave('ship1', naves[0]), lerNave('ship2', naves[1])],
    tiro: ler('bullet', tiro, limites),
  };
}
