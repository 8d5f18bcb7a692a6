import type { Catalogo } from '../../nucleo/Catalogo';
import type { Sorteio } from '../../nucleo/Sorteio';
import { Caverna } from '../Caverna';
import type { Heroi } from '../entidades/herois/Heroi';
import type { FabricaDeSala } from '../fabricas/FabricaDeSala';
import { abrirPassagem } from '../fabricas/passagens';
import type { Peca } from '../Peca';
import type { Sala } from '../Sala';
import { desobstruir } from './desobstruir';
import type { Dificuldade } from './Dificuldade';
import type { Ponto } from './Ponto';
import { povoarCovil, povoarInicio, povoarSala } from './povoar';
import { projetarSalas, type Projeto } from './Projeto';
import { repartirTesouros } from './tesouros';
import { sortearTracado } from './tracado';

/** A partir de tantas portas do começo, conta-se que o herói já tenha como ferir qualquer um. */
const PORTAS_ATE_SE_ARMAR = 3;

/** Ocupa o lugar da `FabricaDeCaverna` na corrente: em vez de escolher plantas, inventa-as. */
export class FabricaDeExpedicao {
  /**
   * @param salas - A fábrica seguinte na corrente.
   * @param catalogo - De onde vêm os símbolos das plantas.
   * @param sorteio - O acaso da partida.
   */
  constructor(
    private readonly salas: FabricaDeSala,
    private readonly catalogo: Catalogo<Peca>,
    private readonly sorteio: Sorteio,
  ) {}

  /** Traça a caverna, escava e povoa cada sala, e só então constrói tudo e abre as portas. */
  criar(heroi: Heroi, dificuldade: Dificuldade): Caverna {
    const { sorteio } = this;
    const tracado = sortearTracado(dificuldade, sorteio);
    const tesouros = repartirTesouros(tracado, heroi, dificuldade, sorteio);
    const itensDe = ({ ponto }: Projeto): string[] =>
      tesouros.filter((tesouro) => tesouro.ponto === ponto).map(({ item }) => item);

    const [inicial, ...outros] = projetarSalas(tracado, dificuldade, sorteio) as [
      Projeto,
      ...Projeto[],
    ];
    const queda = povoarInicio(inicial, itensDe(inicial), sorteio);
    for (const projeto of outros) {
      if (projeto.ponto === tracado.covil) povoarCovil(projeto, sorteio);
      else povoarSala(projeto, itensDe(projeto), tracado.covil, dificuldade, sorteio);
    }

    // Embaralhados, os números das salas não contam onde o chefe está.
    const obras = [inicial, ...sorteio.embaralhar(outros)].map((projeto, indice) => ({
      ...projeto,
      sala: this.construir(projeto, indice + 1, heroi),
    }));
    abrirPortas(obras, tracado.covil);
    for (const { sala } of obras) desobstruir(sala);
    return new Caverna(
      obras.map(({ sala }) => sala),
      queda,
    );
  }

  private construir({ ponto, nome, esboco }: Projeto, numero: number, heroi: Heroi): Sala {
    const ataque = ponto.portas < PORTAS_ATE_SE_ARMAR ? heroi.ataque : Infinity;
    const etapa = { modo: 'expedicao', profundidade: ponto.portas + 1, ataque };
    const sala = this.salas.criar(esboco.paraPlanta(nome, this.catalogo), numero, etapa);
    sala.lugar = ponto.lugar;
    return sala;
  }
}

function abrirPortas(obras: readonly (Projeto & { sala: Sala })[], covil: Ponto): void {
  for (const aqui of obras) {
    for (const la of obras) {
      const ida = aqui.portas.find(({ destino }) => destino === la.ponto);
      const volta = la.portas.find(({ destino }) => destino === aqui.ponto);
      if (!ida || !volta) continue;
      const porta = abrirPassagem(aqui.sala, ida.soleira, ida.lado, la.sala, volta.soleira);
      porta.trancada = la.ponto === covil;
    }
  }
}
