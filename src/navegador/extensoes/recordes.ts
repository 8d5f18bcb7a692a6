import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { Recordes } from '../../../controller/pagina/Recordes';
import { escreverSemente } from '../../../controller/semente';
import { acompanharRecordes } from '../../../controller/wumboss/pagina/acompanharRecordes';
import { descreverOpcoes } from '../../../controller/wumboss/pagina/descreverOpcoes';
import { Origem } from '../../../model/wumboss/retratos/Origem';
import { cartaoDosRecordes } from '../../../view/wumboss/cartoes/cartaoDosRecordes';
import { CATALOGO } from '../../tokens';
import { AVENTURAS } from '../../wumboss/aventuras';
import { TODOS_OS_MODOS } from '../../wumboss/Modo';
import type { Extensao } from '../Extensao';

/** Anota o resultado de cada partida, e mostra os placares. */
export const instalar: Extensao = (pagina, { raiz, cartoes }) => {
  const recordes = new Recordes(() => localStorage);
  const abrir = (): void => {
    const linhas = recordes.listar().map((placar) => {
      const aventura = AVENTURAS.find(({ id }) => id === placar.mapa)?.nome ?? placar.mapa;
      const tipo = descreverOpcoes(placar, raiz.get(CATALOGO), TODOS_OS_MODOS);
      const melhor = placar.melhor && {
        ...placar.melhor,
        semente: escreverSemente(placar.melhor.semente),
      };
      return { ...placar, melhor, nome: aventura ? `${aventura} · ${tipo}` : tipo };
    });
    cartoes.abrir(() => cartaoDosRecordes(linhas, recordes.problema, cartoes.voltar));
  };
  acompanharRecordes(pagina, recordes, (mesa) => mesa.obter(Origem));
  pagina.menus.oferecer(['titulo'], ORDEM.recordes, () => discreta('Recordes', abrir));
};
