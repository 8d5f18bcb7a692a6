import { ContainerModule } from 'inversify';
import { atalhosDoSubmundo } from '../../controller/wumboss/entrada/atalhosDoSubmundo';
import { Console } from '../../controller/entrada/Console';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import { JanelaDoNavegador } from '../../controller/entrada/JanelaDoNavegador';
import { Teclado } from '../../controller/wumboss/entrada/Teclado';
import { Manetes } from '../../controller/entrada/manetes/Manetes';
import { JanelaComTrocas } from '../../controller/entrada/teclas/JanelaComTrocas';
import { Teclas } from '../../controller/entrada/teclas/Teclas';
import { ATALHO, CAMPO_DO_CONSOLE, JANELA } from '../../controller/tokens';
import { Arte } from '../../view/comum/arte/Arte';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { BarraDeFerramentas } from '../../view/comum/dom/BarraDeFerramentas';
import { regiao } from '../../view/comum/dom/dom';
import { PainelDaCaverna } from '../../view/wumboss/paineis/PainelDaCaverna';
import { PainelDaMochila } from '../../view/wumboss/paineis/PainelDaMochila';
import { PainelDeMensagens } from '../../view/wumboss/paineis/PainelDeMensagens';
import { PainelDeStatus } from '../../view/wumboss/paineis/PainelDeStatus';
import { PALCO } from '../../view/tokens';
import { OBSERVADOR } from '../tokens';
import { carregarSprites } from './carregarSprites';

/** O que a página tem de seu, e que dura mais que uma partida. */
export const raizDaPagina = new ContainerModule(({ bind }) => {
  bind(Arte).toResolvedValue(() => new Arte(carregarSprites()));
  bind(PALCO).toConstantValue(regiao('palco'));
  bind(CAMPO_DO_CONSOLE).toConstantValue(regiao('console'));
  const teclas = new Teclas(() => localStorage);
  bind(Teclas).toConstantValue(teclas);
  bind(JANELA).toConstantValue(new JanelaComTrocas(new JanelaDoNavegador(), teclas));
  bind(Manetes).toConstantValue(new Manetes(window, () => navigator.getGamepads()));
  bind(HistoricoDoConsole).toConstantValue(new HistoricoDoConsole());
  bind(Cartoes).toConstantValue(new Cartoes());
});

/** Os painéis de uma partida. Nenhum sabe dos outros: cada um observa o modelo por conta própria. */
export const moduloDosPaineis = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).to(PainelDaCaverna);
  bind(OBSERVADOR).to(PainelDeStatus);
  bind(PainelDeMensagens).toSelf();
  bind(OBSERVADOR).toService(PainelDeMensagens);
  bind(OBSERVADOR).to(PainelDaMochila);
});

/** Os jeitos de mandar em uma partida. */
export const moduloDaEntrada = new ContainerModule(({ bind }) => {
  for (const atalho of atalhosDoSubmundo()) bind(ATALHO).toConstantValue(atalho);
  bind(OBSERVADOR).to(Teclado);
  bind(OBSERVADOR).to(Console);
  bind(OBSERVADOR).to(BarraDeFerramentas);
});
