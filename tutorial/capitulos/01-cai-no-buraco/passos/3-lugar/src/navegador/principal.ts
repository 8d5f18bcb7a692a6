// O seu jogo começa aqui.
import { desenhar, escrever, montarPalco } from '../../view/palco';

montarPalco();

const nome = 'Lia';
const coluna = 4;
const linha = 4;

desenhar('heroi', coluna, linha);
escrever(nome, coluna, linha - 1);
