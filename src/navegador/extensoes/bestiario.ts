import { ContainerModule } from 'inversify';
import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { Bestiario } from '../../../controller/wumboss/Bestiario';
import {
  anotarEncontros,
  relembrarEncontros,
} from '../../../controller/wumboss/pagina/anotarEncontros';
import { TESTEMUNHA } from '../../../controller/wumboss/salvamento/partidaSalva';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Peca } from '../../../model/wumboss/Peca';
import { cartaoDoBestiario } from '../../../view/wumboss/cartoes/cartaoDoBestiario';
import { CATALOGO } from '../../tokens';
import type { Extensao } from '../Extensao';

/** O bestiário, que ganha uma página a cada criatura encontrada. */
export const instalar: Extensao = (pagina, { raiz, cartoes, arte, modulos }) => {
  const bestiario = new Bestiario(() => localStorage);
  const { exemplares } = raiz.get<Catalogo<Peca>>(CATALOGO);
  const inimigos = exemplares.filter((peca) => peca.categoria === 'inimigo');
  const abrir = (): void =>
    cartoes.abrir(() => cartaoDoBestiario(arte, inimigos, bestiario.conhecidas, cartoes.voltar));

  modulos.partida.push(
    new ContainerModule(({ bind }) => {
      bind(TESTEMUNHA).toConstantValue(relembrarEncontros(bestiario));
    }),
  );
  pagina.observar('comecou', ({ partida }) => anotarEncontros(partida, bestiario));
  pagina.menus.oferecer(['titulo', 'pausa'], ORDEM.bestiario, () => discreta('Bestiário', abrir));
  const descricao = 'mostra as criaturas que você já encontrou';
  pagina.verbos.push({ nome: 'bestiario', descricao, executar: abrir });
};
