// O seu jogo começa aqui.
import type { Direcao } from '../../model/grade/Direcao';
import { mover } from '../../model/wumboss/regras/acoes';
import { passarTurno } from '../../model/wumboss/regras/turno';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Cenario } from '../../view/cenas/wumboss/Cenario';
import { regiao } from '../../view/paineis/dom';
import { aoApertar, limparPalco, montarPalco } from '../../view/palco';
import { legenda } from '../../view/texto/legenda';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { montarPartida } from '../wumboss/montarPartida';
import { carregarSprites } from './carregarSprites';

montarPalco(11);

// O modelo
const jogo = montarPartida();

// As telas
const arte = new Arte(carregarSprites());
const cena = new CenaDaSala(new Motor(regiao('palco')), arte);
new Cenario(cena, jogo);
void cena.motor.exibir('wumboss', cena);

function desenharTudo(): void {
  limparPalco();
  jogo.mostrar();
  cena.mostrar(jogo);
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

aoApertar('espaco', esperar);
aoApertar('direita', () => andar('leste'));
aoApertar('esquerda', () => andar('oeste'));
aoApertar('cima', () => andar('norte'));
aoApertar('baixo', () => andar('sul'));

desenharTudo();
