import { distancia } from '../../../grade/posicoes';
import { Passagem } from '../../entidades/terrenos/Passagem';
import { Saida } from '../../entidades/terrenos/Saida';
import { daParaFicar, type Alcance, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { temOQueUsar } from '../usos';
import { resolverEnigma } from './enigma';
import { achadosEm, descreverSalas, ehEspecial, poseDe, posses } from './fatos';
import { ehPeca, haEnigma, postosContra } from './pecas';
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
  /** As de menor número são tentadas antes. */
  readonly ordem: number;
  /** Nas que custam caro: tudo de que o sucesso depende. Em uma ocasião igual, ele não insiste. */
  ocasiao?(): string;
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
  const pisar = { jeitos: () => [[{ sala, casa }]] };
  const sondar = (como: 'pisar' | 'esbarrar', lados: number) => () => {
    const sonda = new Sonda(ensaio);
    const vizinhos = alcance.aoLadoDe(lugar).slice(0, lados);
    return vizinhos.flatMap((lado) => sonda[como](lugar, lado)).map((gesto) => [gesto]);
  };
  const esbarrar = { ordem: custo + ADIAR.esbarrar, jeitos: sondar('esbarrar', 4) };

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
  const { jogo } = ensaio;
  const mochila = jogo.heroi.mochila.map(({ tipo }) => tipo).join();
  const tarefa = (nome: string, adiar: number, heroi: string, jeitos: Tarefa['jeitos']): Tarefa => {
    const casas = lugares.filter(({ aberto }) => aberto).length;
    const ocasiao = (): string => [nome, heroi, casas, descreverSalas([sala], jogo)].join();
    return { nome: `${nome} ${sala.numero}`, ordem: custo + adiar, ocasiao, jeitos };
  };

  for (const derrotar of sala.hostis) {
    const adiar = ADIAR.porVida * derrotar.vida + distancia(casa, derrotar.posicao);
    const forca = posses(jogo.heroi).join();
    yield tarefa(`derrotar ${derrotar.id}`, adiar, forca, () => [[{ sala, casa, derrotar }]]);
  }
  if (temOQueUsar(jogo)) {
    const heroi = `${mochila} ${jogo.heroi.vida < jogo.heroi.vidaMaxima}`;
    yield tarefa('usar', ADIAR.usar, heroi, () => sondarUsos(lugares, ensaio).map((um) => [um]));
  }
  if (!haEnigma(sala, alcance, jogo)) return;
  const ehNovo = (lugar: Lugar): boolean => achadosEm(lugar).some((um) => !conhecidos.has(um));
  yield tarefa('enigma', ADIAR.enigma, mochila, () => {
    const { gestos } = new Sonda(ensaio, []).aPartirDe(entrada, () =>
      resolverEnigma(ensaio, ehNovo, TENTATIVAS_NO_ENIGMA),
    );
    return gestos.length > 0 ? [gestos] : [];
  });
}

/** Os usos que mudam algo, mirando em cada coisa que não seja chão, parede, porta ou inimigo. */
export function sondarUsos(lugares: readonly Lugar[], ensaio: Ensaio): Gesto[] {
  const entrada = lugares.find(daParaFicar);
  if (!entrada) return [];
  const { sala } = entrada;
  const alvos = [
    ...sala.terrenos.filter((terreno) => ehEspecial(terreno) && !(terreno instanceof Passagem)),
    ...sala.personagens.filter(({ faccao }) => faccao === 'neutra'),
    ...sala.itens,
  ].map(({ posicao }) => posicao);
  alvos.sort((a, b) => Number(ehPeca(sala.celula(b))) - Number(ehPeca(sala.celula(a))));
  const sonda = new Sonda(ensaio, [sala]);
  const postos = new Set([entrada, ...postosContra(alvos, lugares)]);
  return [...postos].flatMap((posto) => sonda.usar(posto, alvos));
}
