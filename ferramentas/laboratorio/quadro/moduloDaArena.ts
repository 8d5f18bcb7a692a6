import { ContainerModule } from 'inversify';
import { distancia, mesmaPosicao } from '../../../model/grade/posicoes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { simplificar } from '../../../model/nucleo/simplificar';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Acao } from '../../../model/wumboss/Acao';
import type { Acervo } from '../../../model/wumboss/Acervo';
import { Arma } from '../../../model/wumboss/Arma';
import { Caverna } from '../../../model/wumboss/Caverna';
import { Efeito } from '../../../model/wumboss/Efeito';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Etapa } from '../../../model/wumboss/fabricas/Etapa';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import { Personagem } from '../../../model/wumboss/Personagem';
import { Submundo } from '../../../model/wumboss/Submundo';
import { CATALOGO } from '../../../src/tokens';
import { VAGA, type Cobaia } from './arenas';
import type { Pedido } from './Pedido';

const MUNICAO = 10;
const DISTANCIA_DO_ENCONTRO = 3;

/** As partes de um jogo que ainda não começou. */
type Obra = Pick<Submundo, 'caverna' | 'heroi' | 'fabrica'>;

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
    // Na caverna, e não no jogo: ela é construída de novo a cada `desfazer`, e ele continua o mesmo.
    onActivation(Caverna, (mesa, caverna) => {
      const obra = { caverna, heroi: mesa.get(Heroi), fabrica: mesa.get(FabricaDeEntidade) };
      for (const id of pedido.equipamento) equipar(id, obra);
      apresentar(peca, pedido, obra);
      return caverna;
    });
    onActivation(Submundo, (_mesa, jogo) => {
      if (cobaia instanceof Acao) jogo.narrar(comoExperimentar(cobaia));
      return jogo;
    });
  });
}

function comoExperimentar({ verbo, parametros, tecla }: Acao): string {
  const comando = [verbo, ...parametros.map(({ nome }) => nome)].join(' ');
  return `Para experimentar, ${tecla ? `aperte ${tecla.toUpperCase()}, ou ` : ''}digite "${comando}".`;
}

function equipar(id: string, { heroi, fabrica }: Obra): void {
  if (!(fabrica.catalogo.porId(id)?.prototype instanceof Item)) return;
  const item = fabrica.criar(id, 'item');
  heroi.guardar(item);
  if (!(item instanceof Arma)) return;
  heroi.empunhar(item);
  if (!item.municao) return;
  heroi.guardar(Object.assign(fabrica.criar(item.municao, 'item'), { quantidade: MUNICAO }));
}

/** Faz o que a planta não faz sozinha, para que a entidade apareça logo. */
function apresentar(peca: Peca | undefined, { alvo, lugar }: Pedido, obra: Obra): void {
  const { heroi, fabrica, caverna } = obra;
  if (peca instanceof Efeito) {
    const alvos = alvo === 'heroi' ? [heroi] : caverna.salas.flatMap(({ hostis }) => hostis);
    for (const criatura of alvos) criatura.receberEfeito(fabrica.criar(peca.tipo, 'efeito'));
  } else if (lugar === 'caverna' && (peca instanceof Personagem || peca instanceof Item)) {
    // Na caverna, o sorteio poderia deixá-la de fora: uma espera já na primeira sala.
    const [sala, { inicio }] = [caverna.sala(1), caverna];
    const desvio = (casa: Posicao): number =>
      Math.abs(distancia(casa, inicio) - DISTANCIA_DO_ENCONTRO);
    const [casa] = sala.celulas.valores
      .filter(({ livre, posicao }) => livre && sala.haVistaLivre(inicio, posicao))
      .map(({ posicao }) => posicao)
      .filter((posicao) => !mesmaPosicao(posicao, inicio))
      .sort((a, b) => desvio(a) - desvio(b));
    if (casa) sala.colocar(fabrica.criar(peca.tipo, peca.categoria), casa);
  }
}
