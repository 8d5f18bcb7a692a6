import type { Celula } from '../../model/wumboss/Celula';
import type { Submundo } from '../../model/wumboss/Submundo';

/** A sala desenhada com letras, uma por casa. */
export function mapaEmTexto({ sala }: Submundo): string {
  let texto = '';
  for (const celula of sala.celulas.valores) {
    texto += simboloDe(celula);
    texto += celula.posicao.x === sala.celulas.largura - 1 ? '\n' : ' ';
  }
  return texto;
}

/** Aparece o que está por cima. */
function simboloDe({ criatura, itens, terreno }: Celula): string {
  return (criatura ?? itens[0] ?? terreno).ficha.simbolo ?? '+';
}
