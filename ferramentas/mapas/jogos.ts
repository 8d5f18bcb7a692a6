import type { JogoDeMapas } from './JogoDeMapas';

/** Os jogos que o editor conhece. Um arquivo de `jogos/` que exporte `descrever` já é um deles. */
export function descreverJogos(): JogoDeMapas[] {
  const arquivos = import.meta.glob<() => JogoDeMapas>('./jogos/*.ts', {
    eager: true,
    import: 'descrever',
  });
  return Object.values(arquivos)
    .map((descrever) => descrever())
    .sort((a, b) => a.ordem - b.ordem);
}
