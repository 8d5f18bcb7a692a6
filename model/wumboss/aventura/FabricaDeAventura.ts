import type { Posicao } from '../../nucleo/Posicao';
import type { Aventura, SalaDaAventura } from '../Aventura';
import { Caverna } from '../Caverna';
import type { Celula } from '../Celula';
import { ErroDeSala } from '../ErroDeSala';
import type { Etapa } from '../fabricas/Etapa';
import type { FabricaDeEntidade } from '../fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../fabricas/FabricaDeSala';
import { abrirPassagem } from '../fabricas/passagens';
import { Personagem } from '../Personagem';
import { MARCAS } from '../Planta';
import { ligar } from '../regras/ligacoes';
import type { Sala } from '../Sala';
import { disporSalas } from './disporSalas';
import { escreverEnredo } from './escreverEnredo';
import { FabricaDeCelulaComLegenda } from './FabricaDeCelulaComLegenda';
import { casasCom, parearPortas, portasDe } from './portas';

/** Em uma aventura, cada um fica onde foi desenhado: não existe "cedo demais" para um orc. */
const ETAPA: Etapa = { modo: 'classico', profundidade: Infinity, ataque: Infinity };

/** Fica no lugar da `FabricaDeCaverna`: em vez de sortear salas e portas, segue uma `Aventura`. */
export class FabricaDeAventura {
  /** @param entidades - O fim da corrente. Os elos do meio são feitos um para cada legenda. */
  constructor(private readonly entidades: FabricaDeEntidade) {}

  /** A caverna, com as portas abertas, as ligações feitas e o enredo. */
  criar(aventura: Aventura): Caverna {
    const plantas = aventura.salas;
    const lugares = disporSalas(plantas);
    const salas = plantas.map((planta, indice) => {
      const celulas = new FabricaDeCelulaComLegenda(this.entidades, planta.legenda);
      const sala = new FabricaDeSala(celulas).criar(planta, indice + 1, ETAPA);
      sala.lugar = lugares.get(planta.nome) ?? sala.lugar;
      return sala;
    });
    abrirPortas(plantas, salas);
    fazerLigacoes(plantas, salas);

    const temSaida = salas.some(({ saidas }) => saidas.length > 0);
    const enredo = escreverEnredo(aventura, temSaida, this.entidades.catalogo);
    return new Caverna(salas, acharInicio(plantas, salas), enredo);
  }
}

function abrirPortas(plantas: readonly SalaDaAventura[], salas: readonly Sala[]): void {
  for (const [ida, volta] of parearPortas(plantas.flatMap(portasDe))) {
    const [aqui, la] = [chamada(ida.de, salas), chamada(ida.para, salas)];
    abrirPassagem(aqui, ida.soleira, ida.lado, la, volta.soleira).trancada = ida.trancada;
  }
}

function fazerLigacoes(plantas: readonly SalaDaAventura[], salas: readonly Sala[]): void {
  const celulasCom = (simbolo: string, nome: string): Celula[] =>
    casasCom(simbolo, chamada(nome, plantas)).map((casa) => chamada(nome, salas).celula(casa));

  for (const { nome, legenda } of plantas) {
    for (const [simbolo, verbete] of Object.entries(legenda)) {
      if (verbete.tipo === 'porta' || verbete.liga.length === 0) continue;
      const destinos = verbete.liga.flatMap((alvo) => celulasCom(alvo.simbolo, alvo.sala ?? nome));
      for (const { criatura, terreno } of celulasCom(simbolo, nome)) {
        const origem = criatura instanceof Personagem ? criatura : terreno;
        for (const destino of destinos) ligar(origem, destino.terreno);
      }
    }
  }
}

/** O `@` da primeira sala ou, sem ele, a primeira casa livre. */
function acharInicio([planta]: readonly SalaDaAventura[], [sala]: readonly Sala[]): Posicao {
  const marcado = planta && casasCom(MARCAS.inicio, planta)[0];
  const inicio = marcado ?? sala?.celulas.valores.find(({ livre }) => livre)?.posicao;
  if (!inicio) throw new ErroDeSala('A primeira sala não tem chão livre para o herói.');
  return inicio;
}

function chamada<S extends { readonly nome: string }>(nome: string, salas: readonly S[]): S {
  const sala = salas.find((uma) => uma.nome === nome);
  if (!sala) throw new ErroDeSala(`A aventura não tem a sala "${nome}".`);
  return sala;
}
