// As regras de um jogo inteiro
// Exemplo de model/nucleo/Jogo: executar, resumir
// Exemplo de model/nucleo/JogoEmTempoReal: aoTique
// Vai em model/pescaria/
import type { Comando } from '../../model/nucleo/Comando';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import type { Resumo } from '../../model/nucleo/Jogo';
import { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';

/** Ganha quem puxa a linha enquanto o peixe morde. Para jogar, falta um `Cartucho`. */
export class Pescaria extends JogoEmTempoReal {
  readonly duracaoDoTique = 500;

  constructor(private readonly tiqueDaMordida: number) {
    super();
  }

  get mordendo(): boolean {
    return this.turno >= this.tiqueDaMordida;
  }

  executar({ verbo }: Comando): boolean {
    if (this.situacao !== 'jogando') throw new JogadaRecusada('A pescaria já acabou.');
    if (verbo !== 'puxar') throw new JogadaRecusada('Aqui só dá para puxar a linha.');
    this.terminar(this.mordendo ? 'vitoria' : 'derrota');
    return true;
  }

  resumir(): Resumo {
    return { jogo: 'pescaria', situacao: this.situacao, turno: this.turno, entidades: [] };
  }

  protected aoTique(): void {
    // Dois tiques depois de morder, o peixe vai embora com a isca.
    if (this.turno >= this.tiqueDaMordida + 2) this.terminar('derrota');
  }
}
