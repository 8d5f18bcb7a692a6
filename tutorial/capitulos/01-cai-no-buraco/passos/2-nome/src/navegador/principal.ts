// O seu jogo começa aqui.
import { nome } from '../../model/wumboss/meuNome';
import { desenhar, escrever, montarPalco } from '../../view/palco';

montarPalco();

desenhar('heroi', 4, 4);
escrever(nome, 4, 3);
