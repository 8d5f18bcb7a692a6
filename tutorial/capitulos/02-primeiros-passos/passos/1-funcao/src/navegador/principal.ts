// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { desenhar, escrever, montarPalco } from '../../view/palco';

montarPalco();

let coluna = 4;
let linha = 5;

function desenharTudo(): void {
  desenhar('poco', 4, 1);
  desenhar('heroi', coluna, linha);
  escrever(nome, coluna, linha - 1);
}

desenharTudo();
