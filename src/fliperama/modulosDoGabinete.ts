import { ContainerModule } from 'inversify';
import { Botoeira, BOTOES } from '../../controller/fliperama/Botoeira';
import { NAVEGADOR } from '../../controller/fliperama/Navegador';
import type { Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { Relogio } from '../../controller/fliperama/Relogio';
import { TecladoContinuo } from '../../controller/fliperama/TecladoContinuo';
import { Arte } from '../../view/comum/arte/Arte';
import { ANUNCIAR, Arauto } from '../../view/comum/fliperama/Arauto';
import { ANDAMENTO } from '../../view/comum/fliperama/Andamento';
import { Estudio } from '../../view/comum/fliperama/Estudio';
import { Locutor, MUSICA } from '../../view/comum/fliperama/Locutor';
import { Placar, QUADRO_DO_PLACAR, type QuadroDoPlacar } from '../../view/comum/fliperama/Placar';
import { BOTOEIRA, TelaDeToque } from '../../view/comum/fliperama/TelaDeToque';
import { BarraDeFerramentas } from '../../view/comum/dom/BarraDeFerramentas';
import { OBSERVADOR } from '../tokens';
import type { Gabinete } from './Gabinete';
import { arteDe } from './gabinetes';

/** A cena de um jogo. Sozinha, com o relógio parado, ela enfeita a tela de título. */
export function moduloDaVitrine(gabinete: Gabinete): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(NAVEGADOR).toConstantValue(window);
    bind(Arte).toConstantValue(arteDe(gabinete));
    bind(Relogio).toSelf();
    bind(ANDAMENTO).toService(Relogio);
    bind(Estudio).toSelf();
    for (const classe of gabinete.observadores) {
      bind(classe).toSelf();
      bind(OBSERVADOR).toService(classe);
    }
  });
}

/** O que falta à vitrine para ser jogada: os botões, o placar, a contagem e a música. */
export function moduloDaPartida(
  gabinete: Gabinete,
  escolhas: Escolhas,
  quadro: QuadroDoPlacar,
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(BOTOES).toConstantValue(gabinete.botoes(escolhas));
    bind(QUADRO_DO_PLACAR).toConstantValue(quadro);
    bind(MUSICA).toConstantValue(gabinete.musica);
    bind(ANUNCIAR).toConstantValue(gabinete.anunciar);
    bind(OBSERVADOR).to(Arauto);
    bind(Botoeira).toSelf();
    bind(BOTOEIRA).toService(Botoeira);
    for (const classe of [TecladoContinuo, TelaDeToque, Placar, Locutor, BarraDeFerramentas]) {
      bind(OBSERVADOR).to(classe);
    }
  });
}
