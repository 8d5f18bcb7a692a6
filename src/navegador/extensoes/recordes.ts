import { opcoesDe } from '../../../controller/wumboss/ajustes';
import { Recordes, type Feito } from '../../../controller/wumboss/salvamento/Recordes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { cartaoDosRecordes } from '../../../view/wumboss/cartoes/cartaoDosRecordes';
import { contar, listar } from '../../../view/comum/texto/frases';
import type { Mesa } from '../../Mesa';
import { CATALOGO } from '../../tokens';
import { moduloDeRecordes } from '../../wumboss/gravacao';
import { descreverOpcoes } from '../descreverOpcoes';
import type { Extensao } from '../Extensao';

/** Anota o resultado de cada partida, comenta-o no cartão do fim e mostra os placares. */
export const instalar: Extensao = ({ raiz, modulos, menus, cartoes, eventos }) => {
  const recordes = new Recordes(() => localStorage);
  const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
  let feito: Feito | undefined;
  modulos.push(moduloDeRecordes(recordes, (novo) => (feito = novo)));
  eventos.on('encerrou', () => (feito = undefined));

  const comentar = ({ ajustes, partida: { ajudas } }: Mesa<Submundo>): string | undefined => {
    const opcoes = opcoesDe(ajustes);
    if (ajudas.size > 0) return `Partida com ajuda (${listar([...ajudas])}): não vale recorde.`;
    if (feito?.recorde) return 'Novo recorde: esta é a sua vitória mais rápida!';
    if (feito?.recordeDaSemente) return 'Esta é a sua vitória mais rápida nesta caverna!';
    const melhor = opcoes.sala ? undefined : recordes.melhorNaSemente(opcoes);
    return melhor === undefined
      ? undefined
      : `Seu recorde nesta caverna: ${contar(melhor, 'turno')}.`;
  };
  const abrir = (): void =>
    cartoes.abrir(() => {
      const linhas = recordes
        .listar()
        .map((placar) => ({ ...placar, nome: descreverOpcoes(placar, catalogo) }));
      return cartaoDosRecordes(linhas, recordes.problema, cartoes.voltar);
    });

  menus.oferecer(['pausa', 'fim'], 1, comentar);
  menus.oferecer(['titulo'], 54, () => ({ rotulo: 'Recordes', discreta: true, fazer: abrir }));
};
