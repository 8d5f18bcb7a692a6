import { comando, type Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Anuncio } from '../../nucleo/Jogo';
import type { Posicao } from '../../nucleo/Posicao';
import type { EventosDoSubmundo } from '../EventosDoSubmundo';
import { Item } from '../Item';
import { lembrarGeral, lembrarSala, Marca } from '../memoria/Marca';
import type { Memoria } from '../memoria/Memoria';
import { Personagem } from '../Personagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/** Em uma sala com mais casas do que isto, uma jogada demora mais, e por isso conta por várias. */
const SALA_COMUM = 200;

/** Um momento do ensaio. Chamar a função leva o jogo de volta a ele. */
export type Volta = () => void;

/** Um jogo de rascunho, em que o robô experimenta jogadas com as regras de verdade e volta atrás. */
export class Ensaio {
  /** Quantas jogadas já foram experimentadas. É o relógio do robô, igual em qualquer máquina. */
  jogadas = 0;
  /** A última marca da caverna inteira que foi feita ou retomada. */
  private inteira: Marca;
  /** As memórias da última marca ligeira. As da próxima aproveitam quase tudo delas. */
  private recentes: { sala: Sala; daSala: Memoria; geral: Memoria };

  /** @param jogo - Uma cópia do jogo, que o ensaio vai alterar. */
  constructor(readonly jogo: Submundo) {
    const { sala } = jogo;
    this.inteira = new Marca(jogo);
    this.recentes = { sala, daSala: lembrarSala(sala, jogo), geral: lembrarGeral(jogo) };
  }

  /** Experimenta comandos, e diz se as regras aceitaram todos, sem que o herói ferisse um inocente. */
  tentar(comandos: readonly Comando[]): boolean {
    this.jogadas += Math.max(1, this.jogo.sala.celulas.valores.length / SALA_COMUM);
    try {
      for (const comando of comandos) this.jogo.executar(comando);
      return !this.jogo.recolherAnuncios().some((anuncio) => feriuInocente(anuncio, this.jogo));
    } catch (erro) {
      if (erro instanceof JogadaRecusada) return false;
      throw erro;
    } finally {
      this.jogo.recolherAnuncios();
    }
  }

  /** Faz de conta que o herói já está em uma casa, para saber se a caminhada até lá compensa. */
  transportar(sala: Sala, casa: Posicao): void {
    const { jogo } = this;
    if (sala !== jogo.sala) jogo.levarHeroi(sala, casa);
    const { criatura, terreno } = sala.celula(casa);
    if (criatura === jogo.heroi) return;
    const antes = jogo.heroi.posicao;
    if (criatura) sala.retirar(criatura);
    sala.mover(jogo.heroi, casa);
    if (criatura) sala.colocar(criatura, antes);
    // Uma placa só sente o peso no fim do turno em que se pisa nela.
    if (terreno.ligacoes.length > 0) this.tentar([comando('esperar')]);
  }

  /** Guarda a caverna inteira. Este momento pode ser retomado de qualquer outro. */
  marcarTudo(): Volta {
    const marca = (this.inteira = new Marca(this.jogo, this.inteira));
    return () => {
      marca.devolver();
      this.inteira = marca;
    };
  }

  /**
   * Uma marca ligeira, para usar a cada jogada: guarda só o herói, a sala dele e o que está ligado
   * a ela. Se ele passar por uma porta, a outra sala volta a ser como em {@link Ensaio.marcarTudo}.
   */
  marcar(): Volta {
    const { jogo, recentes } = this;
    const { sala } = jogo;
    const daSala = sala === recentes.sala ? recentes.daSala.renovar() : lembrarSala(sala, jogo);
    const momento = (this.recentes = { sala, daSala, geral: recentes.geral.renovar() });
    return () => {
      if (jogo.sala !== sala) this.inteira.salas[jogo.sala.numero - 1]?.devolver();
      momento.daSala.devolver();
      momento.geral.devolver();
      this.recentes = momento;
    };
  }
}

/** Um feitiço pode acertar até o mercador, mas isso não é coisa que se sugira. */
function feriuInocente({ tipo, dados }: Anuncio, { heroi }: Submundo): boolean {
  if (tipo !== 'feriu') return false;
  const { alvo, causa } = dados as EventosDoSubmundo['feriu'];
  const doHeroi = causa === heroi || causa instanceof Item;
  return doHeroi && alvo instanceof Personagem && alvo.faccao !== 'hostil' && !alvo.podeSerAtacado;
}
