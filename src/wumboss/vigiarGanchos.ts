import type { ClasseDeEntidade, Entidade } from '../../model/nucleo/Entidade';
import { ErroDeGancho } from '../../model/nucleo/erros/ErroDeGancho';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import { Arma } from '../../model/wumboss/Arma';
import { Efeito } from '../../model/wumboss/Efeito';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Inimigo } from '../../model/wumboss/Inimigo';
import { Item } from '../../model/wumboss/Item';
import { Submundo } from '../../model/wumboss/Submundo';
import { Terreno } from '../../model/wumboss/Terreno';

type Gancho = (this: Entidade, ...argumentos: unknown[]) => unknown;

/** Destas classes para cima, o código é das regras, e não de quem criou a entidade. */
const BASES: readonly object[] = [Arma, Efeito, Heroi, Inimigo, Item, Terreno].map(
  ({ prototype }) => prototype,
);
/** Os números que a base exige e não fornece. Se um `get` deles falha, vale 1. */
const EXIGIDOS = ['vidaMaxima', 'ataque', 'defesa', 'duracao'];
/** Só nestes a jogada ainda não começou, e por isso ainda pode ser recusada. */
const PODEM_RECUSAR = ['atacar', 'usar'];

const vigiados = new WeakSet<object>();
const { pendentes } = ErroDeGancho;

/** Entrega os ganchos que falharam desde a última chamada, pelo nome: `goblin.agir`. */
export function recolherDefeitos(): [string, ErroDeGancho][] {
  if (pendentes.size === 0) return [];
  const defeitos = [...pendentes];
  pendentes.clear();
  return defeitos;
}

/**
 * Embrulha em um `try` cada gancho que a classe sobrescreve, para que o erro de uma entidade não
 * pare o turno no meio. Fazer isso aqui, uma vez, poupa as regras de um `try` a cada chamada.
 */
export function vigiarGanchos({ prototype }: ClasseDeEntidade): void {
  const moldes: object[] = [];
  let base: object | null = prototype;
  for (; base && !BASES.includes(base); base = Object.getPrototypeOf(base)) moldes.push(base);
  if (!base) return;
  for (const molde of moldes.filter((molde) => !vigiados.has(molde))) vigiarMolde(molde, base);
}

function vigiarMolde(molde: object, base: object): void {
  vigiados.add(molde);
  for (const [nome, membro] of Object.entries(Object.getOwnPropertyDescriptors(molde))) {
    if (nome === 'constructor' || !(nome in base || EXIGIDOS.includes(nome))) continue;
    const padrao = (entidade: Entidade): unknown => Reflect.get(base, nome, entidade);
    if (membro.get) {
      membro.get = embrulhar(nome, membro.get, function () {
        return nome in base ? padrao(this) : 1;
      });
    } else if (typeof membro.value === 'function') {
      membro.value = embrulhar(nome, membro.value, function (...argumentos) {
        // Quem recebe o jogo mexe nele, e já pode ter mexido: refazer seria agir duas vezes.
        if (argumentos.some((argumento) => argumento instanceof Submundo)) return undefined;
        return (padrao(this) as Gancho).apply(this, argumentos);
      });
    }
    Object.defineProperty(molde, nome, membro);
  }
}

function embrulhar(nome: string, gancho: Gancho, reserva: Gancho): Gancho {
  let emCurso = 0;
  return function (...argumentos) {
    emCurso++;
    try {
      return gancho.apply(this, argumentos);
    } catch (erro) {
      if (erro instanceof JogadaRecusada && PODEM_RECUSAR.includes(nome)) throw erro;
      // Em uma recursão sem fim, só a chamada de fora pode segurar o erro: as outras a retomariam.
      if (emCurso > 1) throw erro;
      pendentes.set(`${this.tipo}.${nome}`, new ErroDeGancho(this.ficha, nome, erro));
      return reserva.apply(this, argumentos);
    } finally {
      emCurso--;
    }
  };
}
