import { ContainerModule } from 'inversify';
import { distancia } from '../../../model/grade/posicoes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Arma } from '../../../model/wumboss/Arma';
import type { Etapa } from '../../../model/wumboss/fabricas/Etapa';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import type { Peca } from '../../../model/wumboss/Peca';
import { examinar } from '../../../model/wumboss/regras/exame';
import { Submundo } from '../../../model/wumboss/Submundo';
import { CATALOGO } from '../../../src/tokens';
import { VAGA } from './arenas';
import type { Pedido } from './Pedido';

const MUNICAO = 10;
const DISTANCIA_DO_ENCONTRO = 3;

/** Põe em cada partida a entidade em teste, de que `peca` é um exemplar, e equipa o herói. */
export function moduloDaArena(pedido: Pedido, peca: Peca | undefined): ContainerModule {
  // Pela vaga, e não pelo símbolo, para dar certo também com a ficha que não tem um.
  class FabricaDaArena extends FabricaDeEntidade {
    override criarPorSimbolo(simbolo: string, etapa: Etapa): Peca | undefined {
      if (peca && simbolo === VAGA) return this.criar(peca.tipo, peca.categoria);
      return super.criarPorSimbolo(simbolo, etapa);
    }
  }
  return new ContainerModule(({ rebind, onActivation }) => {
    rebind(FabricaDeEntidade).toResolvedValue(
      (catalogo: Catalogo<Peca>, sorteio: Sorteio) => new FabricaDaArena(catalogo, sorteio),
      [CATALOGO, Sorteio],
    );
    onActivation(Submundo, (_contexto, jogo) => {
      for (const id of pedido.equipamento) equipar(id, jogo);
      if (peca) apresentar(peca, pedido, jogo);
      jogo.visao.atualizar();
      examinar(jogo);
      return jogo;
    });
  });
}

function equipar(id: string, { heroi, fabrica }: Submundo): void {
  const existe = ({ tipo, categoria }: Peca): boolean => tipo === id && categoria === 'item';
  if (!fabrica.catalogo.exemplares.some(existe)) return;
  const item = fabrica.criar(id, 'item');
  heroi.guardar(item);
  if (!(item instanceof Arma)) return;
  heroi.empunhar(item);
  if (!item.municao) return;
  heroi.guardar(Object.assign(fabrica.criar(item.municao, 'item'), { quantidade: MUNICAO }));
}

function apresentar({ tipo, categoria }: Peca, { alvo }: Pedido, jogo: Submundo): void {
  const { heroi, sala, fabrica, caverna } = jogo;
  if (categoria === 'efeito') {
    const alvos = alvo === 'heroi' ? [heroi] : caverna.salas.flatMap(({ inimigos }) => inimigos);
    for (const criatura of alvos) criatura.receberEfeito(fabrica.criar(tipo, categoria));
  } else if (caverna.salas.length > 1 && (categoria === 'inimigo' || categoria === 'item')) {
    // Na caverna, o sorteio poderia deixá-la de fora: uma espera já na primeira sala.
    const desvio = (casa: Posicao): number =>
      Math.abs(distancia(casa, heroi.posicao) - DISTANCIA_DO_ENCONTRO);
    const [casa] = sala.celulas.valores
      .filter(({ livre, posicao }) => livre && sala.haVistaLivre(heroi.posicao, posicao))
      .map(({ posicao }) => posicao)
      .sort((a, b) => desvio(a) - desvio(b));
    if (casa) sala.colocar(fabrica.criar(tipo, categoria), casa);
  }
}
