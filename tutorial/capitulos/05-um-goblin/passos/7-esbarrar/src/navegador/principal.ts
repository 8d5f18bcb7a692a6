// O seu jogo começa aqui.
import { Criatura } from '../../model/wumboss/Criatura';
import { nome } from '../../model/wumboss/meuNome';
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

function mostrar(criatura: Criatura): void {
  desenhar(criatura.tipo, criatura.posicao.x, criatura.posicao.y);
  escrever(criatura.nome, criatura.posicao.x, criatura.posicao.y - 1);
}

function desenharTudo(): void {
  limparPalco();
  desenharSala();
  for (const inimigo of inimigos) {
    mostrar(inimigo);
  }
  mostrar(heroi);
}

function simboloEm(x: number, y: number): string {
  return planta[y]?.[x] ?? 'P';
}

function ehParede(x: number, y: number): boolean {
  return simboloEm(x, y) === 'P';
}

function inimigoEm(x: number, y: number): Criatura | undefined {
  for (const inimigo of inimigos) {
    if (inimigo.posicao.x === x && inimigo.posicao.y === y) {
      return inimigo;
    }
  }
  return undefined;
}

function andar(dx: number, dy: number): void {
  const x = heroi.posicao.x + dx;
  const y = heroi.posicao.y + dy;
  const inimigo = inimigoEm(x, y);
  if (inimigo !== undefined) {
    avisar(inimigo.nome + ' rosna e não sai da frente.');
  } else if (ehParede(x, y)) {
    avisar('Ai! Uma parede.');
  } else {
    heroi.posicao = { x: x, y: y };
  }
  desenharTudo();
}

aoApertar('direita', () => andar(1, 0));
aoApertar('esquerda', () => andar(-1, 0));
aoApertar('cima', () => andar(0, -1));
aoApertar('baixo', () => andar(0, 1));

desenharTudo();
