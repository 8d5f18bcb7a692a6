import type { Corpo } from '../../../model/espaco/Corpo';
import type { Espaco } from '../../../model/espaco/Espaco';
import type { Nave } from '../../../model/espaco/Nave';

/** Uma letra é duas vezes mais alta que larga: com estas medidas, o planeta sai redondo. */
const COLUNAS = 64;
const LINHAS = 24;
const FASES = { voo: '', explosao: ' A rodada acabou.', preparo: ' Preparar…' };

/** O espaço em letras, com o placar e os instrumentos de cada nave. */
export function espacoEmTexto(jogo: Espaco): string {
  const { mundo, planeta } = jogo;
  const casa = (valor: number, medida: number, casas: number): number =>
    Math.min(casas - 1, Math.floor((valor / medida + 0.5) * casas));
  const grade = Array.from({ length: LINHAS }, (_, linha) =>
    Array.from({ length: COLUNAS }, (_, coluna): string => {
      const x = ((coluna + 0.5) / COLUNAS - 0.5) * mundo.largura - planeta.posicao.x;
      const y = ((linha + 0.5) / LINHAS - 0.5) * mundo.altura - planeta.posicao.y;
      return Math.hypot(x, y) < planeta.raio ? '@' : ' ';
    }),
  );
  const marcar = ({ posicao: { x, y } }: Corpo, letra: string): void => {
    grade[casa(y, mundo.altura, LINHAS)]?.splice(casa(x, mundo.largura, COLUNAS), 1, letra);
  };
  for (const corpo of jogo.outrosCorpos) marcar(corpo, corpo === planeta ? '@' : '*');
  for (const nave of jogo.naves)
    marcar(nave, jogo.corpos.includes(nave) ? String(nave.jogador.numero) : 'X');

  const borda = `+${'-'.repeat(COLUNAS)}+`;
  return [
    borda,
    ...grade.map((letras) => `|${letras.join('')}|`),
    borda,
    `Rodada ${jogo.rodada}.${FASES[jogo.fase]}`,
    ...jogo.naves.map(instrumentos),
  ].join('\n');
}

function instrumentos({ jogador, posicao, velocidade, rumo }: Nave): string {
  const par = ({ x, y }: Nave['posicao']): string =>
    `(${x.toFixed(3)}; ${y.toFixed(3)})`.replaceAll('.', ',');
  // O rumo 0 é o leste, onde o relógio marca 3 horas.
  const horas = ((rumo + 2) % 12) + 1;
  return (
    `${jogador.numero}: ${jogador.gato.ficha.nome} (${jogador.nome}), ${jogador.pontos} no placar. ` +
    `Em ${par(posicao)}, velocidade ${par(velocidade)}, bico em ${horas} h.`
  );
}
