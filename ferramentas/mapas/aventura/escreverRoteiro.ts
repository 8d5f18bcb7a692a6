import { escreverAventura } from '../../../controller/arquivos/aventura/escreverAventura';
import type { Roteiro, SalaDoRoteiro } from './Roteiro';

/** As linhas do começo do arquivo e, depois, as de cada sala. Cada bloco acaba em uma linha em branco. */
export function escreverBlocos(roteiro: Roteiro): string[][] {
  const [titulo = '', ...resto] = escreverAventura({ ...roteiro, salas: [] }).split('\n');
  return [[titulo, ...anotar(roteiro.notas), ...resto], ...roteiro.salas.map(escreverSala)];
}

/** O texto do arquivo: o que o gravador do jogo escreve, mais as anotações. */
export function escreverRoteiro(roteiro: Roteiro): string {
  return escreverBlocos(roteiro).flat().join('\n');
}

function escreverSala(sala: SalaDoRoteiro): string[] {
  const sozinha = escreverAventura({ titulo: '', historia: [], final: [], salas: [sala] });
  return [...anotar(sala.notas), ...sozinha.split('\n')];
}

function anotar(notas: readonly string[]): string[] {
  return notas.map((nota) => `// ${nota.replace(/[\p{Control}\u2028\u2029]/gu, ' ')}`.trimEnd());
}
