import { dentroDoRaio } from '../../../grade/linhaDeVisao';
import { vizinhas } from '../../../grade/posicoes';
import type { Posicao } from '../../../nucleo/Posicao';
import { Sorteio } from '../../../nucleo/Sorteio';
import type { Celula } from '../../Celula';
import { Chao } from '../../entidades/terrenos/Chao';
import { Parede } from '../../entidades/terrenos/Parede';
import { Passagem } from '../../entidades/terrenos/Passagem';
import { copiarJogo } from '../../retratos/restaurar';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import { ehAlvoDaMeta } from './alvos';

/**
 * O jogo como o herói o imagina: uma cópia sem nada do que ele não viu. O desconhecido vira
 * parede, o que está disfarçado engana, e os próximos sorteios são outros.
 */
export function imaginarJogo(verdadeiro: Submundo): Submundo {
  const jogo = copiarJogo(verdadeiro);
  const { visao } = jogo;
  const aVista = visao.personagens;
  jogo.sorteio.estado = new Sorteio('palpite').estado;

  for (const sala of jogo.caverna.salas) {
    for (const um of sala.personagens) {
      // Quem vem atrás do herói não some só de sair da luz, e quem importa fica onde foi visto.
      const importa = um.faccao === 'neutra' || ehAlvoDaMeta(um, jogo);
      const lembrado = um.alerta || (importa && sala.celula(um.posicao).vista);
      const visto = aVista.includes(um);
      if ((visto || lembrado || um.segueOHeroi) && !um.oculto) continue;
      sala.retirar(um);
      if (visto) sala.celula(um.posicao).trocarTerreno(new Parede());
    }
    for (const celula of sala.celulas.valores) {
      if (!visao.conhece(celula.posicao, sala)) {
        for (const item of celula.itens) sala.retirar(item);
        celula.trocarTerreno(new Parede());
      } else if (celula.terreno.oculto) {
        celula.trocarTerreno(new Chao());
      }
    }
  }
  return jogo;
}

/** As casas conhecidas e seguras de onde se veria um pedaço novo da sala. */
export function fronteira(sala: Sala, { visao }: Submundo): Posicao[] {
  const novidade = (casa: Posicao): boolean =>
    sala.celulas.em(casa) !== undefined && !visao.conhece(casa, sala);
  return sala.celulas.valores
    .filter(({ terreno }) => terreno.aceitaInimigos && !terreno.perigoso)
    .map(({ posicao }) => posicao)
    .filter((posicao) => vizinhas(posicao).some(novidade));
}

/** As casas, ao alcance ou não, de onde se veria algo novo, nem que seja do outro lado da água. */
export function mirantes(sala: Sala, jogo: Submundo): Celula[] {
  const nuncaVistas = ({ posicao }: Celula): Posicao[] =>
    vizinhas(posicao).filter((casa) => sala.celulas.em(casa) && !jogo.visao.conhece(casa, sala));
  // No jogo imaginado, o que o herói nunca viu também é parede.
  const casas = sala.celulas.valores.filter(({ terreno }) => terreno.constructor !== Parede);
  const alem = casas.filter(({ terreno }) => !terreno.solido).flatMap(nuncaVistas);
  const ve = ({ posicao }: Celula, casa: Posicao): boolean =>
    dentroDoRaio(posicao, casa, jogo.heroi.visao) && sala.haVistaLivre(posicao, casa);
  return casas.filter(
    (celula) =>
      !(celula.terreno instanceof Passagem) &&
      (nuncaVistas(celula).length > 0 || alem.some((casa) => ve(celula, casa))),
  );
}

/** Onde pode estar um inimigo: nas casas nunca vistas ou, se não há nenhuma, nas que estão no escuro. */
export function esconderijos({ sala, visao }: Submundo): Posicao[] {
  const escuras = sala.celulas.valores.filter(
    ({ livre, posicao }) => livre && !visao.enxerga(posicao),
  );
  const nuncaVistas = escuras.filter(({ vista }) => !vista);
  return (nuncaVistas.length > 0 ? nuncaVistas : escuras).map(({ posicao }) => posicao);
}
