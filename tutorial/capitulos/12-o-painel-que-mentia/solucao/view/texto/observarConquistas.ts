import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';

/** Dá os parabéns pelas façanhas do herói, uma vez por façanha. */
export function observarConquistas(
  partida: PartidaDoSubmundo,
  escrever: (texto: string) => void,
): void {
  const cancelar = partida.observar('morreu', ({ criatura }) => {
    if (criatura.categoria !== 'inimigo') return;
    escrever('Conquista: Primeira vitória!');
    cancelar();
  });

  let passos = 0;
  partida.observar('andou', ({ criatura }) => {
    if (criatura.categoria !== 'heroi') return;
    passos++;
    if (passos === 10) escrever('Conquista: Pé na estrada!');
  });
}
