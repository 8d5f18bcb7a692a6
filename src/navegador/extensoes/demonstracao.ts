import { ContainerModule } from 'inversify';
import { Preferencia } from '../../../controller/armazenamento/Preferencia';
import { demonstrar } from '../../../controller/wumboss/pagina/demonstrar';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { criarHeroiIluminado } from '../../../model/wumboss/fabricas/criarHeroiIluminado';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { regiao } from '../../../view/comum/dom/dom';
import type { Extensao } from '../Extensao';

/** No escuro haveria pouco para ver. */
const comLuz = new ContainerModule(({ rebind }) => {
  rebind(Heroi).toResolvedValue(criarHeroiIluminado, [FabricaDeEntidade]);
});

/** Põe o robô para jogar ao fundo da tela de título. */
export const instalar: Extensao = (pagina, { modulos }) => {
  const semMovimento = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const solto = new Preferencia(() => localStorage, 'wumboss:robo', !semMovimento);
  modulos.titulo.push(comLuz);
  demonstrar(pagina, solto, (turno) => (regiao('palco').dataset.turnoDoRobo = String(turno)));
};
