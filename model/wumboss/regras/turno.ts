import { ordemDeLeitura } from '../../grade/posicoes';
import type { Personagem } from '../Personagem';
import type { Submundo } from '../Submundo';

/** O resto do turno, depois da jogada do herói. A ordem das fases é a regra. */
export function passarTurno(jogo: Submundo): void {
  const { vigia } = jogo;
  const acabou = (): boolean => jogo.situacao !== 'jogando';
  jogo.turno++;

  // 1. Os efeitos agem.
  for (const criatura of [jogo.heroi, ...jogo.sala.personagens]) {
    vigia.tentar(criatura, 'sentirOTempo', () => {
      if (!acabou() && criatura.viva) criatura.sentirOTempo(jogo);
    });
  }

  // 2. O herói olha em volta. Quem só o notar agora vai agir no turno que vem.
  const ativo = (um: Personagem): boolean => um.alerta || um.faccao !== 'hostil';
  const jaAtivos = jogo.sala.personagens.filter(ativo);
  if (!acabou()) vigia.tentar(jogo.heroi, 'visao', () => jogo.visao.atualizar());

  // 3. Os outros agem, em ordem de leitura. Quem saiu de cena nesse meio-tempo perde a vez.
  jaAtivos.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
  for (const um of jaAtivos) {
    if (acabou() || !ativo(um) || !jogo.sala.ocupantes.includes(um)) continue;
    vigia.tentar(um, 'jogarTurno', () => um.viva && um.jogarTurno(jogo));
  }

  // 4. Os terrenos veem como a sala ficou.
  for (const { terreno } of jogo.sala.celulas.valores) {
    if (!terreno.aoFimDoTurno || acabou()) continue;
    vigia.tentar(terreno, 'aoFimDoTurno', () => terreno.aoFimDoTurno?.(jogo));
  }
}
