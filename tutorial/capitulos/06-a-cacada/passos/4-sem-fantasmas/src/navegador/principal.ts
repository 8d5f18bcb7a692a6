// O seu jogo começa aqui.
import { Criatura } from '../../model/wumboss/Criatura';
import { nome } from '../../model/wumboss/meuNome';
import { Sala } from '../../model/wumboss/Sala';
import {
  aoApertar,
  avisar,
  desenhar,
  desenharTerreno,
  escrever,
  limparPalco,
  montarPalco,
} from '../../view/palco';
import { planta } from './minhaSala';

montarPalco(11);

const heroi = new Criatura('heroi', nome, { x: 4, y: 5 });

const inimigos = [
  new Criatura('goblin', 'Grok', { x: 1, y: 2 }),
  new Criatura('goblin', 'Zug', { x: 8, y: 8 }),
  new Criatura('goblin', 'Brutus', { x: 8, y: 2 }),
];

const sala = new Sala(planta, inimigos);

function desenharSala(): void {
  let y = 0;
  for (const fileira of planta) {
    let x = 0;
    for (const simbolo of fileira) {
      desenharTerreno(simbolo, x, y);
      x++;
    }
    y++;
  }
}

function desenharTudo(): void {
  limparPalco();
  desenharSala();
  for (const inimigo of inimigos) {
    inimigo.mostrar();
  }
  heroi.mostrar();
}

function andar(dx: number, dy: number): void {
  const destino = { x: heroi.posicao.x + dx, y: heroi.posicao.y + dy };
  const inimigo = sala.inimigoEm(destino);
  if (inimigo !== undefined) {
    avisar(inimigo.nome + ' rosna e não sai da frente.');
  } else if (sala.ehParede(destino)) {
    avisar('Ai! Uma parede.');
  } else {
    heroi.posicao = destino;
    for (const goblin of inimigos) {
      goblin.perseguir(heroi, sala);
    }
  }
  desenharTudo();
}

aoApertar('direita', () => andar(1, 0));
aoApertar('esquerda', () => andar(-1, 0));
aoApertar('cima', () => andar(0, -1));
aoApertar('baixo', () => andar(0, 1));

desenharTudo();
