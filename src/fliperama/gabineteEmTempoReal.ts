import { ContainerModule, type Newable } from 'inversify';
import { Botoeira, BOTOES } from '../../controller/fliperama/Botoeira';
import { ManeteContinua } from '../../controller/fliperama/ManeteContinua';
import { NAVEGADOR } from '../../controller/fliperama/Navegador';
import type { Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import {
  PaginaEmTempoReal,
  type Costumes,
} from '../../controller/pagina/tempoReal/PaginaEmTempoReal';
import { Relogio } from '../../controller/fliperama/Relogio';
import { TecladoContinuo } from '../../controller/fliperama/TecladoContinuo';
import type { Pagina } from '../../controller/pagina/Pagina';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import { Partida } from '../../model/nucleo/Partida';
import { Arte } from '../../view/comum/arte/Arte';
import type { Acao, Cartao } from '../../view/comum/cartoes/Cartao';
import { aoSeAfastar } from '../../view/comum/cartoes/aba';
import { teclaDeFabrica } from '../../view/comum/dom/teclas';
import { ANDAMENTO } from '../../view/comum/fliperama/Andamento';
import type { Apresentacao } from '../../view/comum/fliperama/Apresentacao';
import { ANUNCIAR, Arauto } from '../../view/comum/fliperama/Arauto';
import { cartoesEmTempoReal } from '../../view/comum/fliperama/cartoesEmTempoReal';
import { Estudio } from '../../view/comum/fliperama/Estudio';
import { Locutor, MUSICA } from '../../view/comum/fliperama/Locutor';
import { Placar, QUADRO_DO_PLACAR, quadroDoPlacar } from '../../view/comum/fliperama/Placar';
import { BOTOEIRA, TelaDeToque } from '../../view/comum/fliperama/TelaDeToque';
import type { Musica } from '../../view/comum/som/Som';
import { Mesa } from '../Mesa';
import { OBSERVADOR } from '../tokens';
import type { Cartucho } from './Cartucho';
import { instalarMotor, moduloDaPagina, type Bastidores, type Gabinete } from './Gabinete';

/** O que um jogo em tempo real diz de si para aparecer na página: a tela, os botões e o som. */
export interface Projeto<J extends JogoEmTempoReal>
  extends Apresentacao<J>, Costumes<J>, Pick<Gabinete, 'ordem' | 'sprites'> {
  /** O jogo. */
  readonly cartucho: Cartucho<J>;
  /** Classes `@injectable` criadas a cada partida: a `CenaEmTempoReal` e quem mais a observar. */
  readonly observadores: readonly Newable[];
  /** O que toca, sem parar, enquanto o relógio anda. */
  readonly musica?: Musica;
  /** Um cartão entre o título e a partida, onde se decidem as opções `oculta`s. */
  preparar?(
    arte: Arte,
    escolhas: Escolhas,
    voltar: Acao,
    comecar: (novas: Escolhas) => void,
  ): Cartao;
}

/** O gabinete de um jogo em tempo real. */
export function gabineteEmTempoReal<J extends JogoEmTempoReal>(jogo: Projeto<J>): Gabinete {
  return { ...jogo, nome: jogo.cartucho.nome, ligar: (bastidores) => ligar(jogo, bastidores) };
}

function ligar<J extends JogoEmTempoReal>(jogo: Projeto<J>, bastidores: Bastidores): Pagina {
  const { raiz, arte, cartoes, barra, modulos } = bastidores;
  const { cartucho } = jogo;
  const pagina: PaginaEmTempoReal<Mesa<J>> = new PaginaEmTempoReal<Mesa<J>>(
    {
      ...jogo,
      ...cartucho,
      cartoes: cartoesEmTempoReal(cartucho.nome, jogo, arte, () => pagina),
      montar: (pedido, tela) => new Mesa(raiz, cartucho, pedido, pagina, ...modulos[tela]),
      relogio: (mesa) => mesa.obter(Relogio),
      estaNoLugar: (codigo) => teclaDeFabrica(codigo) === codigo,
      preparo: (escolhas, comecar) => jogo.preparar?.(arte, escolhas, cartoes.voltar, comecar),
    },
    bastidores,
    () => localStorage,
  );

  // A cena sozinha, com o relógio parado, enfeita a tela de título.
  const cena = new ContainerModule(({ bind }) => {
    bind(NAVEGADOR).toConstantValue(window);
    bind(Arte).toConstantValue(arte);
    for (const classe of [Relogio, Estudio, ...jogo.observadores]) bind(classe).toSelf();
    for (const classe of jogo.observadores) bind(OBSERVADOR).toService(classe);
    bind(ANDAMENTO).toService(Relogio);
  });
  const partida = new ContainerModule(({ bind }) => {
    bind(BOTOES).toDynamicValue(() => pagina.botoes);
    bind(QUADRO_DO_PLACAR).toResolvedValue(
      (partida: Partida<J>) =>
        quadroDoPlacar(cartucho.nome, () => jogo.placar(partida.jogo, arte), pagina.recorde),
      [Partida],
    );
    bind(MUSICA).toConstantValue(jogo.musica);
    bind(ANUNCIAR).toConstantValue(jogo.anunciar);
    bind(Botoeira).toSelf();
    bind(BOTOEIRA).toService(Botoeira);
    for (const classe of [Arauto, TecladoContinuo, ManeteContinua, TelaDeToque, Placar, Locutor]) {
      bind(OBSERVADOR).to(classe);
    }
  });
  instalarMotor(bastidores);
  modulos.titulo.push(cena);
  modulos.partida.push(cena, partida, moduloDaPagina(pagina, bastidores));
  barra.push({ nome: 'Pausa', comando: 'pausar', icone: 'pausa', tecla: 'Esc' });
  // Ninguém deve perder uma partida enquanto olha para outro lado.
  aoSeAfastar(() => pagina.pausar());
  return pagina;
}
