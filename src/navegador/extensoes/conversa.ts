import { ContainerModule } from 'inversify';
import { Manetes } from '../../../controller/entrada/manetes/Manetes';
import { JANELA } from '../../../controller/tokens';
import { atenderPrimeiro } from '../../../controller/wumboss/pagina/perguntas/atenderPrimeiro';
import { CaixaDeFala } from '../../../view/wumboss/paineis/fala/CaixaDeFala';
import { OBSERVADOR } from '../../tokens';
import type { Extensao } from '../Extensao';

const caixaDeFala = new ContainerModule(({ bind }) => {
  bind(CaixaDeFala).toSelf();
  bind(OBSERVADOR).toService(CaixaDeFala);
});

/** A caixa em que aparecem as falas dos habitantes, e em que se escolhe a resposta. */
export const instalar: Extensao = (pagina, { raiz, modulos }) => {
  modulos.partida.push(caixaDeFala);
  modulos.reprise.push(caixaDeFala);
  atenderPrimeiro(
    () => pagina.emJogo?.obter(CaixaDeFala).aberta,
    raiz.get(JANELA),
    raiz.get(Manetes),
  );
};
