import type { Sorteio } from '../../nucleo/Sorteio';

/** No masculino. Os que terminam em "o" trocam-no por "a"; os outros servem aos dois gêneros. */
const ADJETIVOS = [
  'Esquecido',
  'Sombrio',
  'Silencioso',
  'Gelado',
  'Assombrado',
  'Perdido',
  'Profundo',
  'Proibido',
  'Adormecido',
  'Enluarado',
  'Musgoso',
  'Torto',
  'Gotejante',
  'Sussurrante',
  'Cintilante',
  'Uivante',
];

/** Estes não concordam com nada, e por isso servem a qualquer nome. */
const COMPLEMENTOS = [
  'dos Ecos',
  'das Goteiras',
  'do Último Suspiro',
  'dos Vaga-Lumes',
  'das Mil Teias',
  'do Rei Sem Nome',
  'da Meia-Noite',
  'dos Passos Perdidos',
  'das Velas Apagadas',
  'do Sino Rachado',
  'dos Cochichos',
  'da Bota Furada',
  'das Raízes',
  'do Arrepio',
  'dos Ossos Roídos',
  'da Lua Afogada',
];

/** O que se pode dizer da casa do chefe. */
const ADJETIVOS_DO_CHEFE = ['Fétido', 'Imundo', 'Medonho', 'Tenebroso', 'Pestilento'];

/** Junta um nome e um epíteto, com a concordância certa: `a Gruta` e `Gelado` dão `Gruta Gelada`. */
export function concordar(nomeComArtigo: string, epiteto: string): string {
  const feminino = nomeComArtigo.startsWith('a ');
  const varia = feminino && !COMPLEMENTOS.includes(epiteto);
  return `${nomeComArtigo.slice(2)} ${varia ? epiteto.replace(/o$/, 'a') : epiteto}`;
}

/** Os epítetos, embaralhados. Dando um a cada sala, não há dois nomes iguais na caverna. */
export function sortearEpitetos(sorteio: Sorteio): string[] {
  return sorteio.embaralhar([...ADJETIVOS, ...COMPLEMENTOS]);
}

/** O nome da sala do chefe, como `Arena Fétida do Wumboss`. */
export function nomearCovil(nomeComArtigo: string, sorteio: Sorteio): string {
  return `${concordar(nomeComArtigo, sorteio.escolher(ADJETIVOS_DO_CHEFE))} do Wumboss`;
}
