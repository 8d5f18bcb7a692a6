import type { Celula } from '../../Celula';
import { Passagem } from '../../entidades/terrenos/Passagem';
import { Saida } from '../../entidades/terrenos/Saida';
import type { Sala } from '../../Sala';
import { Alcance, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { valorDoItem } from '../valores';
import { ehAlvoDaMeta, ehVencivel } from './alvos';
import { mirantes } from './imaginarJogo';

/**
 * As casas em que o herói sabe que ainda tem o que fazer, chegue a elas ou não. É por elas que a
 * dica julga uma alavanca: só vale a pena a que põe alguma ao alcance.
 */
export class Pendencias {
  private readonly finalidades = new Map<Celula, string>();

  /** @param ensaio - O ensaio de um jogo imaginado. */
  constructor(private readonly ensaio: Ensaio) {
    for (const sala of ensaio.jogo.caverna.salas.filter(({ visitada }) => visitada)) {
      const explorar = `ver o resto da sala ${sala.nome}`;
      for (const celula of mirantes(sala, ensaio.jogo)) this.finalidades.set(celula, explorar);
      for (const celula of sala.celulas.valores) {
        const finalidade = oQueFazerEm(celula, sala, ensaio);
        if (finalidade) this.finalidades.set(celula, finalidade);
      }
    }
  }

  /** Diz se há uma nesta casa. */
  em(celula: Celula): boolean {
    return this.finalidades.has(celula);
  }

  /** As que estão ao alcance agora, da mais próxima à mais distante. */
  aoAlcance(alcance = new Alcance(this.ensaio.jogo)): { lugar: Lugar; finalidade: string }[] {
    return alcance.lugares.flatMap((lugar) => {
      const finalidade = lugar.aberto && this.finalidades.get(lugar.celula);
      return finalidade ? [{ lugar, finalidade }] : [];
    });
  }
}

function oQueFazerEm(celula: Celula, sala: Sala, ensaio: Ensaio): string | undefined {
  const { jogo } = ensaio;
  const { terreno, itens } = celula;
  if (terreno instanceof Saida) return 'chegar à Saída';
  if (terreno instanceof Passagem) {
    return jogo.caverna.sala(terreno.destino).visitada ? undefined : 'chegar a uma sala nova';
  }
  const hostil = celula.criatura && sala.hostis.find((um) => um === celula.criatura);
  if (hostil && ehAlvoDaMeta(hostil, jogo) && ehVencivel(hostil, jogo)) {
    return `enfrentar ${hostil.nomeComArtigo}`;
  }
  const item = itens.find((um) => !jogo.heroi.procurar(um.tipo) && valorDoItem(um, ensaio) > 0);
  return item && `pegar ${item.nomeComArtigo}`;
}
