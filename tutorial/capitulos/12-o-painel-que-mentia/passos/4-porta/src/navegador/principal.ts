import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/entrada/Teclado';
import { passarTurno } from '../../model/wumboss/regras/turno';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Cenario } from '../../view/cenas/wumboss/Cenario';
import { regiao } from '../../view/paineis/dom';
import { PainelDeStatus } from '../../view/paineis/PainelDeStatus';
import { legenda } from '../../view/texto/legenda';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { montarPartida } from '../wumboss/montarPartida';
import { carregarSprites } from './carregarSprites';

// O modelo
const partida = montarPartida();
const { jogo } = partida;

// As telas
const arte = new Arte(carregarSprites());
const cena = new CenaDaSala(new Motor(regiao('palco')), arte);
new Cenario(cena, jogo);
void cena.motor.exibir('wumboss', cena);
const painel = new PainelDeStatus(jogo, arte);

function desenharTudo(): void {
  cena.mostrar(jogo);
  painel.desenhar();
  regiao('texto').textContent = mapaEmTexto(jogo);
  regiao('mensagens').textContent = legenda(jogo);
}
partida.observar('mudou', desenharTudo);

// O controle
new Teclado(new JanelaDoNavegador(), partida);
regiao('status').onclick = () => partida.executar(() => passarTurno(jogo));

partida.comecar();
