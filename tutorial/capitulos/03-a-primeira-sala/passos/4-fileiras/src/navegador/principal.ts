// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { aoApertar, desenhar, escrever, limparPalco, montarPalco } from '../../view/palco';
import { planta } from './minhaSala';

montarPalco(11);

let coluna = 4;
let linha = 5;

function desenharSala(): void {
  let y = 0;
  for (const fileira of planta) {
    escrever(fileira, 5, y);
    y++;
  }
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
