import { ContainerModule } from 'inversify';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { CAMPO_DO_CONSOLE, JANELA } from '../../controller/tokens';
import { Submundo } from '../../model/wumboss/Submundo';
import { Arte } from '../../view/arte/Arte';
import { Motor } from '../../view/cenas/motor/Motor';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Cenario } from '../../view/cenas/wumboss/Cenario';
import { Diretor } from '../../view/cenas/wumboss/Diretor';
import { regiao } from '../../view/paineis/dom';
import { PainelDeStatus } from '../../view/paineis/PainelDeStatus';
import { campoDoConsole } from '../../view/paineis/pecas';
import { PALCO } from '../../view/tokens';
import { OBSERVADOR } from '../tokens';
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

/** Quem mostra uma partida e quem manda nela. Cada mesa tem os seus. */
export const moduloDaTela = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).toResolvedValue(
    (cena: CenaDaSala, jogo: Submundo) => new Cenario(cena, jogo),
    [CenaDaSala, Submundo],
  );
  bind(OBSERVADOR).to(Diretor);
  bind(OBSERVADOR).to(PainelDeStatus);
});
