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

function voltar(): void {
  coluna = 4;
  linha = 5;
  desenharTudo();
}

aoApertar('v', voltar);
