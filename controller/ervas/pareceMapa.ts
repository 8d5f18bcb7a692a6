import { semPontuacao } from '../fliperama/recortarDesenho';

/** Diz se um texto, mesmo com erros, tem cara de mapa: só eles têm uma fileira de algarismos 1. */
export function pareceMapa(texto: string): boolean {
  // Depois de um título, ou em uma planilha, a segunda fileira tira a dúvida: "11,11" abre uma sala.
  return (
    /^\s*1[01]{2}[01A-Z]*[ \t]*[\r\n]/i.test(texto) ||
    /^1{3,}[\r\n]+1[01A-Z]{2}/im.test(semPontuacao(texto))
  );
}
