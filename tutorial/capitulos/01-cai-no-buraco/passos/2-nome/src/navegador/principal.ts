// O seu jogo começa aqui.
import { desenhar, escrever, montarPalco } from '../../view/palco';

montarPalco();

const nome = 'Lia';

desenhar('heroi', 4, 4);
escrever(nome, 4, 3);
