import { Controle } from '../../controller/Controle';
import { atalhosDoSubmundo } from '../../controller/entrada/atalhosDoSubmundo';
import { Console } from '../../controller/entrada/Console';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/entrada/Teclado';
import { Interpretador } from '../../controller/Interpretador';
import { VerboIr } from '../../controller/verbos/VerboIr';
import { verbosDoSubmundo } from '../../controller/verbos/verbosDoSubmundo';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Cenario } from '../../view/cenas/wumboss/Cenario';
import { Diretor } from '../../view/cenas/wumboss/Diretor';
import { Ponteiro } from '../../view/cenas/wumboss/ponteiro/Ponteiro';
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
const ajuda = { nome: 'ajuda', descricao: 'mostra esta lista' };
const verbos = [...verbosDoSubmundo(jogo.fabrica.catalogo), new VerboIr(partida), ajuda];
const controle = new Controle(new Interpretador(verbos), partida);
const janela = new JanelaDoNavegador();
new Teclado(janela, atalhosDoSubmundo(), jogo, controle);
new Console(janela, campoDoConsole(), new HistoricoDoConsole(), controle);
new Ponteiro(partida, cena, (texto) => controle.enviar(texto));

partida.comecar();

// Um laboratório, que sai no fim do capítulo
const gemea = montarPartida();
const iguais = JSON.stringify(jogo.resumir()) === JSON.stringify(gemea.jogo.resumir());
anotarNoDiario(iguais ? 'As gêmeas são iguais.' : 'As gêmeas são diferentes.');
