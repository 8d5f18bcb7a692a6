import { ContainerModule } from 'inversify';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { CAMPO_DO_CONSOLE, JANELA } from '../../controller/tokens';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { regiao } from '../../view/paineis/dom';
import { campoDoConsole } from '../../view/paineis/pecas';
import { PALCO } from '../../view/tokens';
import { carregarSprites } from './carregarSprites';

/** O que a página tem um só, e serve a todas as partidas. */
export const raizDaTela = new ContainerModule(({ bind }) => {
  bind(Arte).toResolvedValue(() => new Arte(carregarSprites()));
  bind(PALCO).toConstantValue(regiao('palco'));
  bind(Motor).toSelf();
  bind(CenaDaSala).toSelf();
  bind(JANELA).toConstantValue(new JanelaDoNavegador());
  bind(CAMPO_DO_CONSOLE).toConstantValue(campoDoConsole());
  bind(HistoricoDoConsole).toConstantValue(new HistoricoDoConsole());
});
