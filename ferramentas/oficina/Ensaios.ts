import { mesmoProjeto, type Projeto } from '../bancada/projeto/Projeto';
import type { Motor, Veredito } from '../bancada/motor/Motor';
import { peneirar, primeiraQueFunciona, type Juiz } from './comeco/peneirar';
import type { Bateria, Comeco } from '../progresso/caderno/Caderno';
import type { Partida } from './comeco/Partida';
import type { Trabalho } from './trabalho/Trabalho';
import { TESTES } from './assuntos';

/** Ninguém pediu estas verificações, e por isso elas desistem bem antes das do botão Verificar. */
const PRAZO = 45_000;

/** Experimenta, fora do editor, um código que a oficina vai entregar à pessoa. */
export class Ensaios {
  constructor(
    private readonly trabalho: Trabalho,
    private readonly motor: Pick<Motor, 'verificar'>,
  ) {}

  /** Confere o capítulo anterior, para quem o terminou e seguiu em frente sem apertar Verificar. */
  async conferirAnterior(): Promise<void> {
    const anterior = this.trabalho.anteriorSemConferir;
    if (!anterior) return;
    const { arquivos, edicao } = anterior;
    const veredito = await this.verificar(arquivos, edicao.verificacoes, TESTES.capitulo);
    const { passou = false, testes = [] } = veredito ?? {};
    if (passou && anterior.arquivos === arquivos) {
      anterior.registrar('capitulo', testes.length, testes.length);
    }
  }

  /**
   * Escolhe, para quem ainda não começou o capítulo, um começo que funciona.
   * @param mostrar - Chamada cada vez que os arquivos podem ter mudado.
   */
  async prepararComeco(mostrar = (): void => {}): Promise<void> {
    const { trabalho } = this;
    if (trabalho.comecou) return;
    await this.conferirAnterior();
    if (trabalho.comecou) return;
    mostrar();
    const { arquivos } = trabalho;
    const partida = await this.partida();
    // Conferir demora: a aba pode ter passado a outra pessoa, ou o capítulo anterior, mudado.
    if (trabalho.comecou || !mesmoProjeto(arquivos, trabalho.arquivos)) return;
    trabalho.comecarCom(partida);
    mostrar();
  }

  /** O começo que tem mais da pessoa, entre os que compilam. */
  partida(comeco?: Comeco): Promise<Partida> {
    return primeiraQueFunciona(this.trabalho.partidas(comeco), this.juiz());
  }

  /** A solução, sem os arquivos da pessoa que a fariam falhar. */
  solucao(bateria: Bateria): Promise<Partida> {
    const { trabalho } = this;
    const testes = [...TESTES.capitulo, ...TESTES[bateria]];
    const juiz = this.juiz(trabalho.edicao.verificacoes, [...new Set(testes)]);
    return peneirar(trabalho.solucao(bateria), juiz);
  }

  /** Os jeitos de passar para o capítulo de hoje. O que não funciona continua `incerta`. */
  async atualizacoes(): Promise<Partida[]> {
    const { aprovado, capitulo } = this.trabalho;
    const juiz = aprovado ? this.juiz(capitulo.verificacoes, TESTES.capitulo) : this.juiz();
    const ensaiadas: Partida[] = [];
    for (const partida of this.trabalho.atualizacoes()) {
      ensaiadas.push(await primeiraQueFunciona([partida], juiz));
    }
    return ensaiadas;
  }

  /** Sem testes, basta compilar. */
  private juiz(verificacoes: Projeto = new Map(), testes: readonly string[] = []): Juiz {
    return async (projeto) => {
      const veredito = await this.verificar(projeto, verificacoes, testes);
      if (!veredito) return {};
      const falha = veredito.testes.find(({ passou }) => !passou);
      const culpado = veredito.problema?.arquivo ?? falha?.lugar?.arquivo ?? falha?.arquivo;
      return { funciona: culpado === undefined, culpado };
    };
  }

  private verificar(
    projeto: Projeto,
    verificacoes: Projeto,
    testes: readonly string[],
  ): Promise<Veredito | undefined> {
    return this.motor
      .verificar(new Map([...projeto, ...verificacoes]), testes, AbortSignal.timeout(PRAZO))
      .catch(() => undefined);
  }
}
