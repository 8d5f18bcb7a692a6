// O seu jogo começa aqui.
import { desenhar, escrever, montarPalco } from '../../view/palco';
