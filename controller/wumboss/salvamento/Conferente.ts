import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { escreverComando } from '../../../model/nucleo/Comando';
import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import { ErroDoJogo } from '../../../model/nucleo/erros/ErroDoJogo';
import { semDeixarRastro } from '../../../model/wumboss/memoria/estaticos';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../../model/wumboss/Peca';
import {
  classesDesconhecidas,
  descobrirClasses,
} from '../../../model/wumboss/retratos/descobrirClasses';
import { VERSAO_DAS_REGRAS, type Origem } from '../../../model/wumboss/retratos/Origem';
import { estaComo } from '../../../model/wumboss/retratos/Retratista';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { conferirOpcoes, type ModoDeJogo } from '../conferirOpcoes';
import { lerLance, type JogoSalvo } from './JogoSalvo';
import { lerJogoSalvo } from './lerJogoSalvo';

/** O turno 0 de um jogo salvo, e quem sabe repetir os lances nele. */
interface Rascunho {
  readonly jogo: Submundo;
  readonly origem: Origem;
}

/** Confere se um jogo salvo serve a este jogo. Quando é preciso jogá-lo, joga às escondidas. */
export class Conferente {
  /**
   * @param catalogo - As entidades que existem.
   * @param modos - Os modos que existem.
   * @param montar - Dá o turno 0 de um jogo salvo, em uma mesa sem tela.
   */
  constructor(
    private readonly catalogo: Catalogo<Peca>,
    private readonly modos: readonly ModoDeJogo[],
    private readonly montar: (salvo: JogoSalvo) => Rascunho,
  ) {}

  /** Lê o texto de um jogo salvo, sem mexer em nada. Lança `ErroDeSalvamento` se não servir. */
  ler(texto: string): JogoSalvo {
    return lerJogoSalvo(texto, this.catalogo, (salvo) => {
      this.conferirComeco(salvo);
      const nomes = classesDesconhecidas(salvo, this.catalogo);
      if (nomes.length === 0) return;
      this.emRascunho(salvo, ({ jogo, origem }) =>
        descobrirClasses(nomes, jogo, origem, salvo.historico.map(lerLance)),
      );
    });
  }

  /** As opções de um jogo salvo, com os padrões preenchidos. */
  opcoesDe({ opcoes }: JogoSalvo): OpcoesDaPartida {
    return conferirOpcoes(opcoes, this.catalogo, this.modos).opcoes;
  }

  /** Os comandos que repetem a partida. Se hoje eles dão outro jogo, lança `ErroDeSalvamento`. */
  comandosDaReprise(salvo: JogoSalvo): string[] {
    const lances = salvo.historico.map(lerLance);
    if (salvo.regras !== VERSAO_DAS_REGRAS) {
      throw semReprise(
        `ela começou com a versão ${salvo.regras} das regras, e esta é a ${VERSAO_DAS_REGRAS}`,
      );
    }
    const daOMesmo = ({ jogo, origem }: Rascunho): boolean =>
      origem.repetir(jogo, lances) && estaComo(jogo, salvo);
    if (!this.emRascunho(salvo, daOMesmo)) {
      throw semReprise(
        'os mesmos comandos dariam outro jogo, porque as salas ou as entidades mudaram, ' +
          'ou porque uma delas depende de algo que fica fora da partida',
      );
    }
    return lances.map(({ comando }) => escreverComando(comando));
  }

  /** As opções precisam continuar valendo, ou `recomecar` falharia mais tarde. */
  private conferirComeco(salvo: JogoSalvo): void {
    const { sala, aventura } = salvo.opcoes;
    try {
      this.opcoesDe(salvo);
      if (sala ?? aventura) semDeixarRastro(this.catalogo, () => this.montar(salvo));
    } catch (erro) {
      const causa = erro instanceof ErroDoJogo ? erro.message : 'Há uma sala mal desenhada.';
      throw new ErroDeSalvamento(
        'estranho',
        `O jogo salvo pede algo que este jogo não tem. ${causa}`,
      );
    }
  }

  /** Dá à tarefa o turno 0 de um jogo salvo, sem deixar rastro. Se ele não pode ser montado, nada. */
  private emRascunho<T>(salvo: JogoSalvo, tarefa: (rascunho: Rascunho) => T): T | undefined {
    return semDeixarRastro(this.catalogo, () => {
      try {
        return tarefa(this.montar(salvo));
      } catch (erro) {
        if (erro instanceof ErroDoJogo) return undefined;
        throw erro;
      }
    });
  }
}

function semReprise(causa: string): ErroDeSalvamento {
  return new ErroDeSalvamento(
    'outras-regras',
    `Não dá para rever esta partida: ${causa}. O jogo salvo continua abrindo de onde parou.`,
  );
}
