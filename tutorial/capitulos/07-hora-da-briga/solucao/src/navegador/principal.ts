// O seu jogo começa aqui.
import type { Direcao } from '../../model/grade/Direcao';
import { Criatura } from '../../model/wumboss/Criatura';
import { nome } from '../../model/wumboss/meuNome';
import { Sala } from '../../model/wumboss/Sala';
import { Submundo } from '../../model/wumboss/Submundo';
import { aoApertar, limparPalco, montarPalco } from '../../view/palco';
import { planta } from './minhaSala';

montarPalco(11);

const heroi = new Criatura('heroi', nome, { x: 4, y: 5 }, 10, 2, 1);

const inimigos = [
  new Criatura('goblin', 'Grok', { x: 1, y: 2 }, 2, 2, 0),
  new Criatura('goblin', 'Zug', { x: 8, y: 8 }, 2, 2, 0),
  new Criatura('goblin', 'Brutus', { x: 8, y: 2 }, 6, 4, 0),
];

const sala = new Sala(planta, inimigos);
const jogo = new Submundo(heroi, sala);

function desenharTudo(): void {
  limparPalco();
  jogo.mostrar();
}

function andar(direcao: Direcao): void {
  jogo.mover(direcao);
  desenharTudo();
}

function esperar(): void {
  jogo.esperar();
  desenharTudo();
}

aoApertar('espaco', esperar);
aoApertar('direita', () => andar('leste'));
aoApertar('esquerda', () => andar('oeste'));
aoApertar('cima', () => andar('norte'));
aoApertar('baixo', () => andar('sul'));

desenharTudo();

function descansar(): void {
  jogo.heroi.curar(1);
  esperar();
}

aoApertar('d', descansar);
