// O seu jogo começa aqui.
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

let coluna = 4;
let linha = 5;

const nomeDoGoblin = 'Grok';
const colunaDoGoblin = 1;
const linhaDoGoblin = 2;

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
  desenhar('goblin', colunaDoGoblin, linhaDoGoblin);
  escrever(nomeDoGoblin, colunaDoGoblin, linhaDoGoblin - 1);
  desenhar('heroi', coluna, linha);
  escrever(nome, coluna, linha - 1);
}

function simboloEm(x: number, y: number): string {
  return planta[y]?.[x] ?? 'P';
}

function ehParede(x: number, y: number): boolean {
  return simboloEm(x, y) === 'P';
}

function andar(dx: number, dy: number): void {
  const x = coluna + dx;
  const y = linha + dy;
  if (ehParede(x, y)) {
    avisar('Ai! Uma parede.');
  } else {
    coluna = x;
    linha = y;
  }
  desenharTudo();
}

aoApertar('direita', () => andar(1, 0));
aoApertar('esquerda', () => andar(-1, 0));
aoApertar('cima', () => andar(0, -1));
aoApertar('baixo', () => andar(0, 1));

desenharTudo();
