// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { aoApertar, desenhar, escrever, limparPalco, montarPalco } from '../../view/palco';

montarPalco();

let coluna = 4;
let linha = 5;

function desenharTudo(): void {
  limparPalco();
  desenhar('poco', 4, 1);
  desenhar('heroi', coluna, linha);
  escrever(nome, coluna, linha - 1);
}

function irParaDireita(): void {
  coluna = coluna + 1;
  desenharTudo();
}

function irParaEsquerda(): void {
  coluna = coluna - 1;
  desenharTudo();
}

aoApertar('direita', irParaDireita);
aoApertar('esquerda', irParaEsquerda);

desenharTudo();
