import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/entrada/Teclado';
import { ehDirecao } from '../../model/grade/Direcao';
import { mover } from '../../model/wumboss/regras/acoes';
import { passarTurno } from '../../model/wumboss/regras/turno';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Cenario } from '../../view/cenas/wumboss/Cenario';
import { Diretor } from '../../view/cenas/wumboss/Diretor';
import { regiao } from '../../view/paineis/dom';
import { PainelDeStatus } from '../../view/paineis/PainelDeStatus';
import { anotarNoDiario, campoDoConsole } from '../../view/paineis/pecas';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { narrarPartida } from '../../view/texto/narrarPartida';
import { montarPartida } from '../wumboss/montarPartida';
import { carregarSprites } from './carregarSprites';

// O modelo
const partida = montarPartida();
const { jogo } = partida;

// As telas
const arte = new Arte(carregarSprites());
const cena = new CenaDaSala(new Motor(regiao('palco')), arte);
new Cenario(cena, jogo);
new Diretor(partida, cena);
new PainelDeStatus(partida, arte);
narrarPartida(partida, anotarNoDiario);
partida.observar('mudou', () => (regiao('texto').textContent = mapaEmTexto(jogo)));

// O controle
new Teclado(new JanelaDoNavegador(), partida);

// Um rascunho de console
const campo = campoDoConsole();
campo.onkeydown = (evento) => {
  if (evento.key !== 'Enter') return;
  const texto = campo.value;
  campo.value = '';
  if (ehDirecao(texto)) partida.executar(() => mover(texto, jogo));
  else if (texto === 'esperar') partida.executar(() => passarTurno(jogo));
};

partida.comecar();
