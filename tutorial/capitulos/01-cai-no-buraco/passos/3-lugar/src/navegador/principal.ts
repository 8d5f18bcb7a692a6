// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { desenhar, escrever, montarPalco } from '../../view/palco';

montarPalco();

const coluna = 4;
const linha = 4;

desenhar('heroi', coluna, linha);
escrever(nome, coluna, linha - 1);
