// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { aoApertar, desenhar, escrever, limparPalco, montarPalco } from '../../view/palco';

montarPalco(11);

let coluna = 4;
let linha = 5;

function desenharSala(): void {
  desenhar('parede', 0, 0);
  desenhar('parede', 1, 0);
  desenhar('parede', 2, 0);
}

function desenharTudo(): void {
  limparPalco();
  desenharSala();
  desenhar('heroi', coluna, linha);
  escrever(nome, coluna, linha - 1);
}

function andar(dx: number, dy: number): void {
  coluna = coluna + dx;
  linha = linha + dy;
  desenharTudo();
}

aoApertar('direita', () => andar(1, 0));
aoApertar('esquerda', () => andar(-1, 0));
aoApertar('cima', () => andar(0, -1));
aoApertar('baixo', () => andar(0, 1));

desenharTudo();
