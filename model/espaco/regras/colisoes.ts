import type { Corpo } from '../Corpo';
import type { Espaco } from '../Espaco';
import type { Mundo } from '../Mundo';

/** Dois círculos se sobrepõem quando a distância entre os centros é menor que a soma dos raios. */
export function sobrepostos(um: Corpo, outro: Corpo, mundo: Mundo): boolean {
  return mundo.caminho(um.posicao, outro.posicao).tamanho < um.raio + outro.raio;
}

/** Destrói todo corpo que bateu em outro, a não ser que ele seja fixo. */
export function colidir(jogo: Espaco): void {
  // A lista é a de antes das batidas: quem explode primeiro ainda leva o outro junto.
  const corpos = [...jogo.corpos];
  for (const corpo of corpos) {
    const causa = corpos.find((outro) => outro !== corpo && sobrepostos(corpo, outro, jogo.mundo));
    if (!causa || corpo.fixo) continue;
    jogo.remover(corpo);
    jogo.anunciar('explodiu', { corpo, causa });
  }
}
