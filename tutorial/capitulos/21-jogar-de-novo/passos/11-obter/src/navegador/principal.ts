import { Controle } from '../../controller/Controle';
import { atalhosDoSubmundo } from '../../controller/entrada/atalhosDoSubmundo';
import { Console } from '../../controller/entrada/Console';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/entrada/Teclado';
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
import { Mesa } from '../Mesa';
import { criarRaiz } from '../raiz';
import { carregarSprites } from './carregarSprites';
import { novaSemente } from './novaSemente';

const raiz = criarRaiz();
const arte = new Arte(carregarSprites());
const cena = new CenaDaSala(new Motor(regiao('palco')), arte);
const janela = new JanelaDoNavegador();

let desmontar = (): void => {};

function jogar(semente: string): void {
  desmontar();
  const sessao = { recomecar: () => jogar(semente), sair: () => jogar(novaSemente()) };
  const mesa = new Mesa(raiz, { semente, modo: 'classico' }, sessao);
  const { partida } = mesa;
  const { jogo } = partida;

  const controle = mesa.obter(Controle);

  new Cenario(cena, jogo);
  const diretor = new Diretor(partida, cena);
  new PainelDeStatus(partida, arte);
  const teclado = new Teclado(janela, atalhosDoSubmundo(), jogo, controle);
  const campo = new Console(janela, campoDoConsole(), new HistoricoDoConsole(), controle);
  const ponteiro = new Ponteiro(partida, cena, (texto) => controle.enviar(texto));
  desmontar = () => {
    partida.encerrar();
    diretor.encerrar();
    teclado.desligar();
    campo.desligar();
    ponteiro.encerrar();
  };

  narrarPartida(partida, anotarNoDiario);
  partida.observar('mudou', () => (regiao('texto').textContent = mapaEmTexto(jogo)));
  anotarNoDiario(`Semente: ${semente}`);
  partida.comecar();
}

jogar(new URLSearchParams(location.hash.slice(1)).get('semente') ?? novaSemente());
