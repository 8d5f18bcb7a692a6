import {
  escreverAventura,
  escreverVerbete,
} from '../../../controller/arquivos/aventura/escreverAventura';
import type { Roteiro, SalaDoRoteiro } from './Roteiro';

/** As linhas do começo do arquivo e, depois, as de cada sala. Cada bloco acaba em uma linha em branco. */
export function escreverBlocos(roteiro: Roteiro): string[][] {
  const gerais = Object.entries(roteiro.gerais).filter((par) => valeEmTodas(...par, roteiro));
  const legenda = [
    ...anotar(roteiro.notasGerais),
    ...gerais.map(([simbolo, id]) => `${simbolo}: ${id}`),
  ];
  const comeco = [
    ...anotar(roteiro.notas),
    ...escreverAventura({ ...roteiro, salas: [] }).split('\n'),
    ...(legenda.length > 0 ? [...legenda, ''] : []),
  ];
  return [comeco, ...roteiro.salas.map((sala) => escreverSala(sala, new Map(gerais)))];
}

/** O texto do arquivo: o que o gravador do jogo escreve, mais as anotações. */
export function escreverRoteiro(roteiro: Roteiro): string {
  return escreverBlocos(roteiro).flat().join('\n');
}

/** Um símbolo só é explicado no começo se alguma sala o usa assim, e nenhuma conta com o do catálogo. */
function valeEmTodas(simbolo: string, id: string, { salas }: Roteiro): boolean {
  const comEle = salas.filter(({ linhas }) => linhas.some((linha) => linha.includes(simbolo)));
  const sentidos = comEle
    .map(({ legenda }) => legenda[simbolo])
    .map((um) => um && escreverVerbete(um));
  return sentidos.includes(id) && !sentidos.includes(undefined);
}

function escreverSala(sala: SalaDoRoteiro, gerais: ReadonlyMap<string, string>): string[] {
  const proprios = Object.entries(sala.legenda).filter(
    ([simbolo, um]) => gerais.get(simbolo) !== escreverVerbete(um),
  );
  const salas = [{ ...sala, legenda: Object.fromEntries(proprios) }];
  const sozinha = escreverAventura({ titulo: '', historia: [], final: [], salas });
  return [...anotar(sala.notas), ...sozinha.split('\n')];
}

function anotar(notas: readonly string[]): string[] {
  return notas.map((nota) => `// ${nota.replace(/[\p{Control}\u2028\u2029]/gu, ' ')}`.trimEnd());
}
