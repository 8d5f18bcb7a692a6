import { DIRECOES } from '../../../grade/Direcao';
import { distancia, vizinha } from '../../../grade/posicoes';
import type { Posicao } from '../../../nucleo/Posicao';
import { Passagem } from '../../entidades/terrenos/Passagem';
import { Saida } from '../../entidades/terrenos/Saida';
import type { Sala } from '../../Sala';
import { daParaFicar, type Alcance, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { acoesNovas, itensDeUsar } from '../usos';
import { ehPeca, resolverEnigma } from './enigma';
import { ehEspecial, poseDe } from './fatos';
import type { Gesto } from './Piloto';
import { Sonda } from './Sonda';

/** Quantos passos de desvio ele dá para deixar cada coisa para depois. Um item vem antes de tudo. */
const ADIAR = { esbarrar: 15, porta: 30, porVida: 3, usar: 1000, enigma: 2000 };
/** Quantas jogadas ele experimenta em um quebra-cabeça. */
const TENTATIVAS_NO_ENIGMA = 20_000;

/** Algo que talvez adiante a aventura. */
export interface Tarefa {
  /** O que a distingue das outras. */
  readonly nome: string;
  /** Onde ela acontece. */
  readonly sala: Sala;
  /** As de menor número são tentadas antes. */
  readonly ordem: number;
  /** Se custa tanto ensaiá-la que, depois de um fracasso, só se tenta de novo quando algo mudar. */
  readonly demorada?: boolean;
  /** Os jeitos de fazê-la. Cada um é uma sequência de gestos. */
  jeitos(): (readonly Gesto[])[];
}

/** Tudo o que dá para tentar agora, em qualquer sala, a começar pelo mais simples e mais próximo. */
export function listarTarefas(
  ensaio: Ensaio,
  alcance: Alcance,
  conhecidos: ReadonlySet<string>,
): Tarefa[] {
  const { lugares } = alcance;
  const tarefas = lugares.flatMap((lugar) => [...noLugar(lugar, alcance, ensaio)]);
  for (const sala of ensaio.jogo.caverna.salas) {
    const daSala = lugares.filter((lugar) => lugar.sala === sala);
    if (sala.visitada) tarefas.push(...naSala(daSala, alcance, ensaio, conhecidos));
  }
  const porNome = new Map(tarefas.reverse().map((tarefa) => [tarefa.nome, tarefa]));
  return [...porNome.values()].sort((a, b) => a.ordem - b.ordem);
}

function* noLugar(lugar: Lugar, alcance: Alcance, ensaio: Ensaio): Generator<Tarefa> {
  const { sala, celula, custo, aberto } = lugar;
  const { terreno, criatura, itens, posicao: casa } = celula;
  if (!sala.visitada || (aberto && !criatura && !itens.length && !ehEspecial(terreno))) return;
  const onde = `${sala.numero} ${casa.x},${casa.y}`;
  const pisar = { sala, jeitos: () => [[{ sala, casa }]] };
  const sondar = (como: 'pisar' | 'esbarrar', lados: number) => () => {
    const sonda = new Sonda(ensaio);
    const vizinhos = alcance.aoLadoDe(lugar).slice(0, lados);
    return vizinhos.flatMap((lado) => sonda[como](lugar, lado)).map((gesto) => [gesto]);
  };
  const esbarrar = { sala, ordem: custo + ADIAR.esbarrar, jeitos: sondar('esbarrar', 4) };

  if (criatura && criatura !== ensaio.jogo.heroi && criatura.faccao !== 'hostil') {
    yield { ...esbarrar, nome: `esbarrar ${criatura.id}` };
  }
  if (!aberto) {
    if (terreno.aoEsbarrar) yield { ...esbarrar, nome: `esbarrar ${onde}` };
    return;
  }
  if (itens.length > 0) yield { ...pisar, nome: `pegar ${onde}`, ordem: custo };
  if (terreno instanceof Saida) yield { ...pisar, nome: `sair ${onde}`, ordem: 0 };
  else if (terreno instanceof Passagem) {
    const { visitada } = ensaio.jogo.caverna.sala(terreno.destino);
    if (!visitada) yield { ...pisar, nome: `entrar ${onde}`, ordem: custo + ADIAR.porta };
  } else if (ehEspecial(terreno)) {
    // De um gramado inteiro, basta pisar na casa mais próxima.
    const qual = terreno.ligacoes.length > 0 ? onde : `${sala.numero} ${poseDe(terreno)}`;
    yield { ...esbarrar, nome: `pisar ${terreno.tipo} ${qual}`, jeitos: sondar('pisar', 1) };
  }
}

function* naSala(
  lugares: readonly Lugar[],
  alcance: Alcance,
  ensaio: Ensaio,
  conhecidos: ReadonlySet<string>,
): Generator<Tarefa> {
  const entrada = lugares.find(daParaFicar);
  if (!entrada) return;
  const { sala, custo } = entrada;
  const casa = entrada.celula.posicao;
  const tarefa = (nome: string, adiar: number, jeitos: Tarefa['jeitos']): Tarefa => {
    return { nome: `${nome} ${sala.numero}`, sala, ordem: custo + adiar, demorada: true, jeitos };
  };

  for (const derrotar of sala.hostis) {
    const adiar = ADIAR.porVida * derrotar.vida + distancia(casa, derrotar.posicao);
    yield tarefa(`derrotar ${derrotar.id}`, adiar, () => [[{ sala, casa, derrotar }]]);
  }
  if (itensDeUsar(ensaio.jogo).length + acoesNovas(ensaio.jogo).length > 0) {
    yield tarefa('usar', ADIAR.usar, () => sondarUsos(entrada, alcance, ensaio).map((um) => [um]));
  }
  if (!lugares.some(ehPeca)) return;
  yield tarefa('enigma', ADIAR.enigma, () => {
    const { gestos } = new Sonda(ensaio, []).aPartirDe(entrada, () =>
      resolverEnigma(ensaio, conhecidos, TENTATIVAS_NO_ENIGMA),
    );
    return gestos.length > 0 ? [gestos] : [];
  });
}

/** Os usos que mudam algo na sala, mirando em cada coisa que não seja chão, parede ou inimigo. */
export function sondarUsos(entrada: Lugar, alcance: Alcance, ensaio: Ensaio): Gesto[] {
  const { sala } = entrada;
  const alvos = [
    ...sala.terrenos.filter((terreno) => ehEspecial(terreno) && !(terreno instanceof Passagem)),
    ...sala.personagens.filter(({ faccao }) => faccao === 'neutra'),
    ...sala.itens.filter(({ posicao }) => !alcance.de(sala.celula(posicao))?.aberto),
  ];
  const postos = alcance.lugares.filter((lugar) => lugar.sala === sala && daParaFicar(lugar));
  const miras = new Map<Lugar, Posicao[]>([[entrada, []]]);
  for (const { posicao } of alvos) {
    for (const posto of postosContra(posicao, postos)) {
      miras.set(posto, [...(miras.get(posto) ?? []), posicao]);
    }
  }
  const sonda = new Sonda(ensaio, [sala]);
  return postos.flatMap((posto) => {
    const casas = miras.get(posto);
    return casas ? sonda.usar(posto, casas) : [];
  });
}

/** De onde tentar acertar uma casa: do posto mais próximo em cada reta, e do mais próximo de todos. */
function postosContra(alvo: Posicao, postos: readonly Lugar[]): Lugar[] {
  const passos = ({ celula }: Lugar, casa = alvo): number => distancia(celula.posicao, casa);
  const fora = postos.filter((posto) => posto.seguro && passos(posto) > 0);
  fora.sort((a, b) => passos(a) - passos(b));
  const emLinha = fora.filter(({ celula: { posicao } }) => {
    return posicao.x === alvo.x || posicao.y === alvo.y;
  });
  const escolhidos = DIRECOES.map((direcao) =>
    emLinha.find((posto) => passos(posto, vizinha(alvo, direcao)) < passos(posto)),
  );
  escolhidos.push(fora.find(({ sala, celula }) => sala.haVistaLivre(celula.posicao, alvo)));
  return escolhidos.filter((posto) => posto !== undefined);
}
