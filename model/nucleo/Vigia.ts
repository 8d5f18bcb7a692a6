import type { Entidade } from './Entidade';
import { ErroDeGancho } from './erros/ErroDeGancho';
import { JogadaRecusada } from './erros/JogadaRecusada';

/** Só nestes ganchos a jogada ainda não começou, e por isso ainda pode ser recusada. */
const PODEM_RECUSAR = ['executar', 'aoEsbarrar', 'atacar', 'usar', 'ouvir', 'fazer'];
/** Tantos ganchos, um dentro do outro, só acontecem em uma recursão sem fim. */
const NIVEL_SEM_FIM = 100;

type Pergunta = (...dados: never[]) => unknown;

/** Quem tem ganchos: uma entidade, ou qualquer coisa que se apresente com uma ficha. */
type Autor = Pick<Entidade, 'ficha'>;

/** Fica sabendo de cada gancho, logo antes de ele ser chamado. */
type Ouvinte = (entidade: Autor, gancho: string) => void;

/** Chama os ganchos das entidades e anota os que falham, para que um erro não pare o turno no meio. */
export class Vigia {
  // Com #, estes campos ficam fora da memória do desfazer: eles não são estado do jogo.
  readonly #falhas = new Map<string, ErroDeGancho>();
  #ouvinte: Ouvinte | undefined;
  #nivel = 0;
  #semFim = false;

  /** Faz a chamada. Se ela falha, fica interrompida onde estava, e a resposta é `undefined`. */
  tentar<T>(entidade: Autor, gancho: string, chamada: () => T): T | undefined {
    this.#ouvinte?.(entidade, gancho);
    this.#nivel++;
    try {
      return chamada();
    } catch (erro) {
      if (erro instanceof JogadaRecusada && PODEM_RECUSAR.includes(gancho)) throw erro;
      const falha = culpar(entidade, gancho, erro);
      // Em uma recursão sem fim, só a chamada de fora pode segurar o erro: as outras a retomariam.
      this.#semFim = this.#nivel > (this.#semFim ? 1 : NIVEL_SEM_FIM);
      if (this.#semFim) throw falha;
      this.anotar(falha);
      return undefined;
    } finally {
      this.#nivel--;
    }
  }

  /** Chama um gancho que só responde, sem mudar nada. Se ele falha, responde a classe herdada. */
  perguntar<Gancho extends string, E extends Entidade & Record<Gancho, Pergunta>>(
    entidade: E,
    gancho: Gancho,
    ...dados: Parameters<E[Gancho]>
  ): ReturnType<E[Gancho]> {
    this.#ouvinte?.(entidade, gancho);
    for (let molde = entidade; ; molde = Object.getPrototypeOf(molde)) {
      try {
        return molde[gancho].apply(entidade, dados) as ReturnType<E[Gancho]>;
      } catch (erro) {
        if (!(gancho in Object.getPrototypeOf(molde))) throw erro;
        this.anotar(culpar(entidade, gancho, erro));
      }
    }
  }

  /** Guarda uma falha, até que alguém a recolha. */
  anotar(falha: ErroDeGancho): void {
    this.#falhas.set(falha.chave, falha);
  }

  /** Entrega as falhas anotadas, e as esquece. */
  recolher(): ErroDeGancho[] {
    if (this.#falhas.size === 0) return [];
    const falhas = [...this.#falhas.values()];
    this.#falhas.clear();
    return falhas;
  }

  /** Passa a contar ao ouvinte cada gancho chamado. É assim que o laboratório os mostra. */
  escutar(ouvinte: Ouvinte): void {
    this.#ouvinte = ouvinte;
  }
}

/** Chama um gancho onde não há vigia à mão. Um erro sobe até o próximo, já com o nome do culpado. */
export function semVigia<T>(entidade: Entidade, gancho: string, chamada: () => T): T {
  try {
    return chamada();
  } catch (erro) {
    throw culpar(entidade, gancho, erro);
  }
}

function culpar({ ficha }: Autor, gancho: string, erro: unknown): ErroDeGancho {
  return erro instanceof ErroDeGancho ? erro : new ErroDeGancho(ficha, gancho, erro);
}
