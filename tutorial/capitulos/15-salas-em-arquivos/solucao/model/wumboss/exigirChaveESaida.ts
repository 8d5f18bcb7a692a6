import type { Planta } from './Planta';
import { SalaImpossivel } from './SalaImpossivel';

/** Lança uma `SalaImpossivel` que diz tudo o que falta na planta. */
export function exigirChaveESaida({ nome, linhas }: Planta): void {
  const casas = linhas.join('');
  const faltas: string[] = [];
  if (!casas.includes('k')) faltas.push('uma chave ("k")');
  if (!casas.includes('>')) faltas.push('uma saída (">")');
  if (faltas.length > 0) throw new SalaImpossivel(`Ponha ${faltas.join(' e ')} em ${nome}.`);
}
