import type { Posicao } from '../../../../model/nucleo/Posicao';

/** O que o código de um capítulo espera da sala em que roda. */
export interface Exigencias {
  /** A sala que ele usaria. */
  readonly nossa: readonly string[];
  /** Se ela tem de encher o palco, como a nossa. */
  readonly noPalco: boolean;
  /** Os símbolos que a borda aceita, se não são todos. */
  readonly borda?: string;
  /** A casa em que o herói começa. */
  readonly partida: Posicao;
  /** As casas em que o código põe mais alguém. */
  readonly ocupadas: readonly Posicao[];
  /** Os símbolos que não podem faltar. */
  readonly pecas: readonly string[];
  /** Diz se o código sabe o que fazer com um símbolo. */
  readonly conhece: (simbolo: string) => boolean;
}

type Casas = string[][];

const [PAREDE, CHAO] = ['P', '_'];

/** A sala da pessoa, com o mínimo de mudanças para servir ao código. A que já serve sai igual. */
export function ajustarSala(minha: readonly string[], exigencias: Exigencias): string[] {
  const { nossa, partida, ocupadas, pecas, conhece } = exigencias;
  const casas = acertarForma(minha, exigencias).map((fileira) =>
    fileira.map((simbolo) => (conhece(simbolo) ? simbolo : CHAO)),
  );
  const nossas = nossa.map((fileira) => [...fileira]);

  for (const casa of [partida, ...ocupadas]) abrirCaminho(casas, partida, casa);
  for (const peca of pecas.filter((simbolo) => onde(casas, simbolo).length === 0)) {
    for (const casa of onde(nossas, peca)) por(casas, lugarPara(casas, casa, exigencias), peca);
  }
  for (const casa of [...onde(casas, 'k'), ...onde(casas, '>')]) abrirCaminho(casas, partida, casa);
  return casas.map((fileira) => fileira.join(''));
}

/** Uma fileira mais curta ou mais longa que as outras é um engano: ganha ou perde casas no fim. */
function acertarForma(minha: readonly string[], { nossa, noPalco, borda }: Exigencias): Casas {
  const fileiras = minha.map((fileira) => [...fileira]);
  const larguras = fileiras.map(({ length }) => length).sort((a, b) => a - b);
  const largura = larguras[larguras.length >> 1] ?? 0;
  const altura = noPalco && largura === nossa[0]?.length ? nossa.length : fileiras.length;
  const aberta = (simbolo: string, x: number, y: number): boolean =>
    (x % (largura - 1) === 0 || y % (altura - 1) === 0) && borda?.includes(simbolo) === false;
  return comTamanho(fileiras, altura, [PAREDE, PAREDE]).map((fileira, y) =>
    comTamanho(fileira, largura, CHAO).map((simbolo, x) =>
      aberta(simbolo, x, y) ? PAREDE : simbolo,
    ),
  );
}

/** O último item, que é a parede, continua sendo o último. */
function comTamanho<Item>(itens: readonly Item[], tamanho: number, enchimento: Item): Item[] {
  const ultimo = itens.at(-1) ?? enchimento;
  const miolo = itens.slice(0, -1);
  return Array.from({ length: tamanho }, (_, i) =>
    i === tamanho - 1 ? ultimo : (miolo[i] ?? enchimento),
  );
}

/** O chão livre mais perto de onde nós pomos a peça, desde que ela não feche uma passagem. */
function lugarPara(casas: Casas, ideal: Posicao, exigencias: Exigencias): Posicao | undefined {
  const { partida, ocupadas } = exigencias;
  const distancia = ({ x, y }: Posicao): number => Math.abs(x - ideal.x) + Math.abs(y - ideal.y);
  const aoAlcance = alcancar(casas, partida);
  const livres = aoAlcance
    .filter((casa) => em(casas, casa) === CHAO)
    .filter((casa) => ![partida, ...ocupadas].some((outra) => mesma(casa, outra)))
    .sort((a, b) => distancia(a) - distancia(b));
  const naoFecha = (casa: Posicao): boolean =>
    alcancar(casas, partida, casa).length === aoAlcance.length - 1;
  return livres.find(naoFecha) ?? livres[0];
}

/** Se não dá para chegar andando, derruba paredes a partir do destino, até a casa mais próxima. */
function abrirCaminho(casas: Casas, partida: Posicao, destino: Posicao): void {
  if (em(casas, destino) === undefined) return;
  const distancia = ({ x, y }: Posicao): number =>
    Math.abs(x - destino.x) + Math.abs(y - destino.y);
  let [casa = partida] = alcancar(casas, partida).sort((a, b) => distancia(a) - distancia(b));
  for (;;) {
    if (em(casas, casa) === PAREDE) por(casas, casa, CHAO);
    if (mesma(casa, destino)) return;
    const dx = Math.sign(destino.x - casa.x);
    casa = { x: casa.x + dx, y: casa.y + (dx === 0 ? Math.sign(destino.y - casa.y) : 0) };
  }
}

function alcancar(casas: Casas, partida: Posicao, fechada?: Posicao): Posicao[] {
  const vistas = new Map([[`${partida.x},${partida.y}`, partida]]);
  for (const { x, y } of vistas.values()) {
    const vizinhas = [-1, 1].flatMap((d) => [
      { x: x + d, y },
      { x, y: y + d },
    ]);
    for (const casa of vizinhas) {
      const passa = (em(casas, casa) ?? PAREDE) !== PAREDE && !(fechada && mesma(casa, fechada));
      if (passa) vistas.set(`${casa.x},${casa.y}`, casa);
    }
  }
  return [...vistas.values()];
}

function onde(casas: Casas, simbolo: string): Posicao[] {
  return casas.flatMap((fileira, y) =>
    fileira.flatMap((um, x) => (um === simbolo ? { x, y } : [])),
  );
}

function em(casas: Casas, { x, y }: Posicao): string | undefined {
  return casas[y]?.[x];
}

function por(casas: Casas, casa: Posicao | undefined, simbolo: string): void {
  if (casa) casas[casa.y]?.splice(casa.x, 1, simbolo);
}

function mesma(uma: Posicao, outra: Posicao): boolean {
  return uma.x === outra.x && uma.y === outra.y;
}
