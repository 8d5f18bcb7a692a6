import { ContainerModule } from 'inversify';
import { distancia } from '../../../model/grade/posicoes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { simplificar } from '../../../model/nucleo/simplificar';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Acao } from '../../../model/wumboss/Acao';
import type { Acervo } from '../../../model/wumboss/Acervo';
import { Arma } from '../../../model/wumboss/Arma';
import { Efeito } from '../../../model/wumboss/Efeito';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Etapa } from '../../../model/wumboss/fabricas/Etapa';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import { Personagem } from '../../../model/wumboss/Personagem';
import { examinar } from '../../../model/wumboss/regras/exame';
import { Submundo } from '../../../model/wumboss/Submundo';
import { CATALOGO } from '../../../src/tokens';
import { VAGA, type Cobaia } from './arenas';
import type { Pedido } from './Pedido';

const MUNICAO = 10;
const DISTANCIA_DO_ENCONTRO = 3;

/** Acha a classe que o pedido cita, e dá um exemplar dela. */
export function acharCobaia({ id, verbo }: Pedido, acervo: Acervo): Cobaia {
  const acoes = acervo.acoes.map((Classe) => new Classe());
  return (
    acoes.find((acao) => simplificar(acao.verbo) === verbo) ??
    acervo.exemplares.find(({ tipo }) => tipo === id)
  );
}

/** Põe em cada partida a criação em teste, e equipa o herói. */
export function moduloDaArena(pedido: Pedido, cobaia: Cobaia): ContainerModule {
  const peca = cobaia instanceof Acao ? undefined : cobaia;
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
    // Fora daqui, a caverna clássica não deixa escolher o herói.
    if (peca instanceof Heroi) {
      const criar = (fabrica: FabricaDeEntidade): Heroi => fabrica.criarHeroi(peca.tipo);
      rebind(Heroi).toResolvedValue(criar, [FabricaDeEntidade]);
    }
    onActivation(Submundo, (_contexto, jogo) => {
      for (const id of pedido.equipamento) equipar(id, jogo);
      apresentar(cobaia, pedido, jogo);
      jogo.visao.atualizar();
      examinar(jogo);
      return jogo;
    });
  });
}

function equipar(id: string, { heroi, fabrica }: Submundo): void {
  if (!(fabrica.catalogo.porId(id)?.prototype instanceof Item)) return;
  const item = fabrica.criar(id, 'item');
  heroi.guardar(item);
  if (!(item instanceof Arma)) return;
  heroi.empunhar(item);
  if (!item.municao) return;
  heroi.guardar(Object.assign(fabrica.criar(item.municao, 'item'), { quantidade: MUNICAO }));
}

/** Faz o que a planta não faz sozinha, para que a cobaia apareça logo. */
function apresentar(cobaia: Cobaia, { alvo, lugar }: Pedido, jogo: Submundo): void {
  const { heroi, sala, fabrica, caverna } = jogo;
  if (cobaia instanceof Acao) {
    const comando = [cobaia.verbo, ...cobaia.parametros.map(({ nome }) => nome)].join(' ');
    const tecla = cobaia.tecla ? `aperte ${cobaia.tecla.toUpperCase()}, ou ` : '';
    jogo.narrar(`Para experimentar, ${tecla}digite "${comando}".`);
  } else if (cobaia instanceof Efeito) {
    const alvos = alvo === 'heroi' ? [heroi] : caverna.salas.flatMap(({ hostis }) => hostis);
    for (const criatura of alvos) criatura.receberEfeito(fabrica.criar(cobaia.tipo, 'efeito'));
  } else if (lugar === 'caverna' && (cobaia instanceof Personagem || cobaia instanceof Item)) {
    // Na caverna, o sorteio poderia deixá-la de fora: uma espera já na primeira sala.
    const desvio = (casa: Posicao): number =>
      Math.abs(distancia(casa, heroi.posicao) - DISTANCIA_DO_ENCONTRO);
    const [casa] = sala.celulas.valores
      .filter(({ livre, posicao }) => livre && sala.haVistaLivre(heroi.posicao, posicao))
      .map(({ posicao }) => posicao)
      .sort((a, b) => desvio(a) - desvio(b));
    if (casa) sala.colocar(fabrica.criar(cobaia.tipo, cobaia.categoria), casa);
  }
}
