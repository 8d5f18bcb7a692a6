import { regiao } from '../../view/paineis/dom';
import { anotarNoDiario } from '../../view/paineis/pecas';
import { mapaEmTexto } from '../../view/texto/mapaEmTexto';
import { narrarPartida } from '../../view/texto/narrarPartida';
import { Mesa } from '../Mesa';
import { criarRaiz } from '../raiz';
import { moduloDaTela, raizDaTela } from './modulosDaTela';
import { novaSemente } from './novaSemente';

const raiz = criarRaiz();
raiz.load(raizDaTela);

let desmontar = (): void => {};

function jogar(semente: string): void {
  desmontar();
  const sessao = { recomecar: () => jogar(semente), sair: () => jogar(novaSemente()) };
  const mesa = new Mesa(raiz, { semente, modo: 'classico' }, sessao, moduloDaTela);
  const { partida } = mesa;
  const { jogo } = partida;

  narrarPartida(partida, anotarNoDiario);
  partida.observar('mudou', () => (regiao('texto').textContent = mapaEmTexto(jogo)));
  anotarNoDiario(`Semente: ${semente}`);
  mesa.comecar();
}

jogar(new URLSearchParams(location.hash.slice(1)).get('semente') ?? novaSemente());
