import 'reflect-metadata';
import { Container } from 'inversify';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Manetes } from '../../controller/entrada/manetes/Manetes';
import { JanelaComTrocas } from '../../controller/entrada/teclas/JanelaComTrocas';
import { Teclas } from '../../controller/entrada/teclas/Teclas';
import { operarCartao } from '../../controller/pagina/operarCartao';
import { JANELA } from '../../controller/tokens';
import { Arte } from '../../view/comum/arte/Arte';
import { calarODiarioAtrasDe } from '../../view/comum/cartoes/calarODiario';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { FocoDoCartao } from '../../view/comum/cartoes/FocoDoCartao';
import { regiao } from '../../view/comum/dom/dom';
import { prepararPagina } from '../../view/comum/dom/prepararPagina';
import { Som } from '../../view/comum/som/Som';
import { PALCO } from '../../view/tokens';
import { criarArte } from './criarArte';

/**
 * O contêiner com o que a página tem um só, e que serve a todos os jogos. Nada aqui importa o
 * Excalibur, para a página ir se arrumando enquanto ele chega.
 */
export function criarRaizDaPagina(): Container {
  const raiz = new Container({ defaultScope: 'Singleton' });
  const teclas = new Teclas(() => localStorage);
  const cartoes = new Cartoes();
  const foco = new FocoDoCartao(cartoes.escudo);
  const manetes = new Manetes(
    window,
    () => navigator.getGamepads(),
    (aperto) => operarCartao(aperto, foco),
  );

  raiz.bind(Teclas).toConstantValue(teclas);
  raiz.bind(JANELA).toConstantValue(new JanelaComTrocas(new JanelaDoNavegador(), teclas));
  raiz.bind(Manetes).toConstantValue(manetes);
  raiz.bind(Cartoes).toConstantValue(cartoes);
  raiz.bind(Arte).toConstantValue(criarArte());
  raiz.bind(PALCO).toConstantValue(regiao('palco'));
  raiz.bind(Som).toSelf();

  prepararPagina(raiz.get(Arte));
  calarODiarioAtrasDe(cartoes);
  return raiz;
}
