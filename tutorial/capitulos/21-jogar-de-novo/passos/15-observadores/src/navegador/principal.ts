import { Controle } from '../../controller/Controle';
import { atalhosDoSubmundo } from '../../controller/entrada/atalhosDoSubmundo';
import { Console } from '../../controller/entrada/Console';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/entrada/Teclado';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Ponteiro } from '../../view/cenas/wumboss/ponteiro/Ponteiro';
import { regiao } from '../../view/paineis/dom';
import { anotarNoDiario, campoDoConsole } from '../../view/paineis/pecas';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { narrarPartida } from '../../view/texto/narrarPartida';
import { Mesa } from '../Mesa';
import { criarRaiz } from '../raiz';
import { moduloDaTela, raizDaTela } from './modulosDaTela';
import { novaSemente } from './novaSemente';

const raiz = criarRaiz();
raiz.load(raizDaTela);
const cena = raiz.get(CenaDaSala);
const janela = new JanelaDoNavegador();

let desmontar = (): void => {};

function jogar(semente: string): void {
  desmontar();
  const sessao = { recomecar: () => jogar(semente), sair: () => jogar(novaSemente()) };
  const mesa = new Mesa(raiz, { semente, modo: 'classico' }, sessao, moduloDaTela);
  const { partida } = mesa;
  const { jogo } = partida;

  const controle = mesa.obter(Controle);

  const teclado = new Teclado(janela, atalhosDoSubmundo(), jogo, controle);
  const campo = new Console(janela, campoDoConsole(), new HistoricoDoConsole(), controle);
  const ponteiro = new Ponteiro(partida, cena, (texto) => controle.enviar(texto));
  desmontar = () => {
    partida.encerrar();
    teclado.desligar();
    campo.desligar();
    ponteiro.encerrar();
  };

  narrarPartida(partida, anotarNoDiario);
  partida.observar('mudou', () => (regiao('texto').textContent = mapaEmTexto(jogo)));
  anotarNoDiario(`Semente: ${semente}`);
  mesa.comecar();
}

jogar(new URLSearchParams(location.hash.slice(1)).get('semente') ?? novaSemente());
