// Os limites de tudo o que vem de fora. Ficam bem acima do uso de verdade, e servem para recusar
// logo um engano, como um vídeo solto no lugar de uma sala. A lista está em docs/arquivos.md.

const MB = 1_000_000;

/** O tamanho máximo de cada tipo de arquivo, em bytes. */
export const MAIOR_ARQUIVO = {
  /** Uma sala, um mapa de outro jogo, um arquivo de ajustes ou um sprite. */
  mapa: 1 * MB,
  /** Um jogo salvo. Cada caractere dele pode ocupar até três bytes. */
  jogoSalvo: 30 * MB,
  /** O progresso de alguém na oficina. */
  progresso: 50 * MB,
  /** O que se abre no laboratório. De um zip, vale também para o que sai dele. */
  laboratorio: 5 * MB,
  /** O que se traz para a oficina, que o guarda no pouco espaço que o navegador dá. */
  oficina: 0.2 * MB,
} as const;

/** Quantas casas pode ter cada lado de um mapa, em cada jogo. */
export const MAIORES_LADOS = { wumboss: 99, cobrinha: 99, pacgo: 200, ervas: 500 } as const;

/** O tamanho máximo de uma aventura. As casas, as portas e as ligações são as de todas as salas. */
export const LIMITES_DA_AVENTURA = {
  salas: 100,
  casas: 100_000,
  portas: 1000,
  ligacoes: 2000,
} as const;

/** Quantos fantasmas cabem em um labirinto. */
export const MAXIMO_DE_FANTASMAS = 500;

/** Quantos arquivos podem sair de um zip, ou estar em um capítulo do progresso. */
export const MAXIMO_DE_ARQUIVOS = 5000;

/** O comprimento máximo de cada tipo de texto, em caracteres. */
export const MAIOR_TEXTO = {
  /** O que vem depois do `#` em um endereço. */
  endereco: 100_000,
  /** O campo `mapa` de um link do editor. */
  mapaNoLink: 16_000,
  /** Um comando no terminal. Um maior é pulado, e o jogo segue. */
  comando: 10_000,
  /** Uma linha da entrada do terminal. Depois de tanto, ela não vai acabar nunca. */
  linha: 50_000_000,
} as const;

/** Os limites do conteúdo de um jogo salvo. */
export const LIMITES_DO_JOGO_SALVO = {
  /** O tamanho do texto, em caracteres. */
  caracteres: 10_000_000,
  /** Quantas salas. */
  salas: 2000,
  /** Quantas casas, somando todas as salas. */
  casas: 500_000,
  /** Quantos ocupantes em uma sala. */
  ocupantes: 10_000,
  /** Quantos comandos no histórico. */
  lances: 300_000,
  /** Quantas listas e objetos, uns dentro dos outros. */
  niveis: 120,
} as const;

/** Um tamanho em bytes, como aparece nas mensagens: `200 kB`, `5 MB`. */
export function escreverTamanho(bytes: number): string {
  return bytes < MB ? `${bytes / 1000} kB` : `${bytes / MB} MB`;
}
