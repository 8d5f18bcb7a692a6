import { medirPassos } from '../../model/grade/regua';
import type { Celula } from '../../model/wumboss/Celula';
import type { Submundo } from '../../model/wumboss/Submundo';

/** A sala desenhada com letras, uma por casa. */
export function mapaEmTexto({ sala, heroi }: Submundo): string {
  const regua = medirPassos(heroi.posicao, (casa) => sala.celula(casa).terreno.aceitaInimigos);
  let texto = '';
  for (const celula of sala.celulas.valores) {
    const passos = regua(celula.posicao);
    texto += passos < 10 ? passos : simboloDe(celula);
    texto += celula.posicao.x === sala.celulas.largura - 1 ? '\n' : ' ';
  }
  return texto;
}

/** Aparece o que está por cima. */
function simboloDe({ criatura, itens, terreno }: Celula): string {
  return (criatura ?? itens[0] ?? terreno).ficha.simbolo ?? '+';
}
