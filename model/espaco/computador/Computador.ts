import type { Comando } from '../../nucleo/Comando';
import type { Sorteio } from '../../nucleo/Sorteio';
import type { Espaco } from '../Espaco';
import type { Nave } from '../Nave';
import { RUMOS } from '../rumos';
import type { Nivel } from './niveis';
import { girosEntre, Previsao } from './Previsao';

/** Passar mais perto que isto de qualquer coisa o assusta. */
const MARGEM = 0.5;
/** Em uma fuga, toda folga maior que esta dá na mesma, e vale o rumo mais próximo. */
const SOSSEGO = 3;
/** Por quantos tiques dura um passeio. */
const PASSEIO = 40;

/** O que ele decidiu na última olhada: para onde virar, e o que fazer ao chegar lá. */
interface Plano {
  readonly rumo: number;
  readonly acao: 'acelerar' | 'atirar' | 'esperar';
}

/**
 * O adversário de quem joga só. Ele não tem poderes: olha o jogo e devolve os mesmos comandos que
 * uma pessoa daria. Primeiro cuida da própria pele, depois mira, e de vez em quando passeia.
 */
export class Computador {
  /** O jogador que ele substitui. */
  readonly jogador = 2;
  private plano: Plano = { rumo: 0, acao: 'esperar' };
  private rodada = 0;
  private proximaOlhada = 0;
  private proximoTiro = 0;
  private proximoPasseio = 0;

  /**
   * @param nivel - O jeito de jogar.
   * @param sorteio - De onde vêm as distrações: com a mesma semente, ele repete o mesmo jogo.
   */
  constructor(
    readonly nivel: Nivel,
    private readonly sorteio: Sorteio,
  ) {}

  /** Os comandos deste tique. */
  pilotar(jogo: Espaco): Comando[] {
    const [rival, nave] = jogo.naves;
    if (!rival || !nave) return [];
    if (jogo.rodada !== this.rodada) this.comecarRodada(jogo);
    if (jogo.turno >= this.proximaOlhada) {
      this.proximaOlhada = jogo.turno + this.nivel.reflexo;
      this.plano = this.planejar(jogo, nave, rival);
    }

    const giros = girosEntre(nave.rumo, this.plano.rumo);
    const acao = giros === 0 ? this.plano.acao : 'esperar';
    const lado = giros < 0 ? 'esquerda' : 'direita';
    const comandos = [
      giros === 0 ? this.comando('parar', 'giro') : this.comando('girar', lado),
      acao === 'acelerar' ? this.comando('acelerar') : this.comando('parar', 'motor'),
    ];
    if (acao !== 'atirar' || jogo.turno < this.proximoTiro) return comandos;
    this.proximoTiro = jogo.turno + this.porVoltaDe(this.nivel.recarga);
    return [...comandos, this.comando('atirar')];
  }

  /** Ele nunca abre a rodada atirando: a pessoa precisa de um instante para achar a sua nave. */
  private comecarRodada({ rodada, turno }: Espaco): void {
    this.rodada = rodada;
    this.proximaOlhada = turno;
    this.proximoTiro = turno + this.porVoltaDe(60 + this.nivel.recarga);
    this.proximoPasseio = turno + this.sorteio.inteiro(0, 120);
  }

  private planejar(jogo: Espaco, nave: Nave, rival: Nave): Plano {
    const previsao = new Previsao(jogo, nave);
    const atento = this.sorteio.inteiro(1, 100) <= this.nivel.atencao;
    const perigos = atento ? [rival, ...jogo.outrosCorpos] : [rival, jogo.planeta];
    const folga = (rumo: number): number => Math.min(SOSSEGO, previsao.folga(perigos, rumo));
    if (previsao.folga(perigos) < MARGEM)
      return { rumo: melhorRumo(nave, folga), acao: 'acelerar' };

    // Sem os passeios, ele ficaria para sempre na mesma órbita, e toda rodada seria igual.
    if (jogo.turno >= this.proximoPasseio) {
      this.proximoPasseio = jogo.turno + this.porVoltaDe(240);
      const rumo = (nave.rumo + this.sorteio.inteiro(-2, 2) + RUMOS.length) % RUMOS.length;
      if (folga(rumo) === SOSSEGO) {
        this.proximaOlhada = jogo.turno + PASSEIO;
        return { rumo, acao: 'acelerar' };
      }
    }

    // Todo tiro que passa dentro do desleixo lhe parece igualmente bom.
    const { desleixo } = this.nivel;
    const erro = (rumo: number): number => Math.max(desleixo, previsao.erroDoTiro(rival, rumo));
    const rumo = melhorRumo(nave, (opcao) => -erro(opcao));
    return { rumo, acao: erro(rumo) === desleixo ? 'atirar' : 'esperar' };
  }

  private porVoltaDe(tiques: number): number {
    return tiques + this.sorteio.inteiro(0, Math.ceil(tiques / 2));
  }

  private comando(verbo: string, ...argumentos: string[]): Comando {
    return { jogador: this.jogador, verbo, argumentos };
  }
}

/** O rumo de maior nota. No empate, o que pede menos giros. */
function melhorRumo(nave: Nave, avaliar: (rumo: number) => number): number {
  const opcoes = RUMOS.map((_, rumo) => {
    return { rumo, nota: avaliar(rumo), giros: Math.abs(girosEntre(nave.rumo, rumo)) };
  });
  return opcoes.sort((a, b) => b.nota - a.nota || a.giros - b.giros)[0]?.rumo ?? nave.rumo;
}
