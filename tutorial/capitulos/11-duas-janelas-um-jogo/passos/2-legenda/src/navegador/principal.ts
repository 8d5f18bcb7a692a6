// O seu jogo começa aqui.
import type { Direcao } from '../../model/grade/Direcao';
import { mover } from '../../model/wumboss/regras/acoes';
import { passarTurno } from '../../model/wumboss/regras/turno';
import type { Submundo } from '../../model/wumboss/Submundo';
import { regiao } from '../../view/paineis/dom';
import { aoApertar, avisar, limparPalco, montarPalco } from '../../view/palco';
import { legenda } from '../../view/texto/legenda';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { montarPartida } from '../wumboss/montarPartida';

montarPalco(11);

function novoJogo(): Submundo {
  avisar('Pegue a chave e fuja pela escada!');
  avisar('Setas: andar e atacar. Espaço: esperar. Enter: recomeçar.');
  return montarPartida();
}

let jogo = novoJogo();

function desenharTudo(): void {
  limparPalco();
  jogo.mostrar();
  regiao('texto').textContent = mapaEmTexto(jogo);
  regiao('mensagens').textContent = legenda(jogo);
  jogo.recado = '';
}

function andar(direcao: Direcao): void {
  if (jogo.situacao === 'jogando') mover(direcao, jogo);
  desenharTudo();
}

function esperar(): void {
  if (jogo.situacao === 'jogando') passarTurno(jogo);
  desenharTudo();
}

function recomecar(): void {
  jogo = novoJogo();
  desenharTudo();
}

aoApertar('enter', recomecar);
aoApertar('espaco', esperar);
aoApertar('direita', () => andar('leste'));
aoApertar('esquerda', () => andar('oeste'));
aoApertar('cima', () => andar('norte'));
aoApertar('baixo', () => andar('sul'));

desenharTudo();
