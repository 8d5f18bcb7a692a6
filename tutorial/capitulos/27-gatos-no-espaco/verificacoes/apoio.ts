import { Elenco } from '../model/espaco/Elenco';
import { Pacoca } from '../model/espaco/entidades/Pacoca';
import { Espaco } from '../model/espaco/Espaco';
import type { Nave } from '../model/espaco/Nave';
import { Vetor } from '../model/espaco/Vetor';
import { Catalogo } from '../model/nucleo/Catalogo';
import { comando } from '../model/nucleo/Comando';

/** Os ajustes do livro, repetidos aqui para que as suas experiências não reprovem o capítulo. */
function ajustes(massaDoPlaneta: number, massaDaNave: number): Espaco['ajustes'] {
  const nave = { nome: 'TESTE', massa: massaDaNave, raio: 1.6, vx: 0 };
  return {
    tiquesPorSegundo: 60,
    mundo: { largura: 64, altura: 48 },
    planeta: { massa: massaDoPlaneta, raio: 4.8, x: 0, y: 0 },
    naves: [
      { ...nave, x: -16, y: -8, vy: 0.158 },
      { ...nave, x: 16, y: 8, vy: -0.158 },
    ],
    tiro: { massa: 0, raio: 0.3, segundos: 2 },
  };
}

/** Um duelo sem luas, e a primeira nave dele. */
export function duelo(massaDoPlaneta = 9e9, massaDaNave = 5.97e7): { jogo: Espaco; nave: Nave } {
  const jogo = new Espaco(new Elenco(new Catalogo([Pacoca])), {
    ajustes: ajustes(massaDoPlaneta, massaDaNave),
  });
  return { jogo, nave: jogo.naves[0] as Nave };
}

/** Um duelo sem gravidade, com as naves paradas. */
export function calmaria(): { jogo: Espaco; nave: Nave } {
  const parado = duelo(0, 0);
  for (const nave of parado.jogo.naves) nave.velocidade = Vetor.ZERO;
  return parado;
}

/** Dá um comando, se houver, e deixa passar alguns tiques. */
export function passar(
  jogo: Espaco,
  tiques: number,
  verbo?: string,
  ...argumentos: string[]
): void {
  if (verbo) jogo.executar(comando(verbo, ...argumentos));
  for (let i = 0; i < tiques; i++) jogo.avancar();
}

/** O x e o y com três casas: contas com vírgula quase nunca dão um resultado exato. */
export function arredondar({ x, y }: Vetor): number[] {
  return [x, y].map((valor) => Math.round(valor * 1000) / 1000 + 0);
}
