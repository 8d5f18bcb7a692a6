import { caminhoAteAchar } from '../../grade/caminhos';
import { direcaoEntre, distancia, mesmaPosicao } from '../../grade/posicoes';
import { comando, type Comando } from '../../nucleo/Comando';
import type { Entidade } from '../../nucleo/Entidade';
import type { Posicao } from '../../nucleo/Posicao';
import type { Personagem } from '../Personagem';
import { Passagem } from '../entidades/terrenos/Passagem';
import type { Submundo } from '../Submundo';
import { daPassagem } from './Distancias';
import { armasProntas } from './jogadas';
import type { Robo } from './Robo';
import { portaRumoA, temGuardiao } from './rotas';

/**
 * Joga como quem acabou de chegar e não lê avisos: vai pelo caminho mais curto a cada item e a cada
 * porta, mesmo que haja veneno, e bate em todo hostil que estiver na frente. Dos neutros, desvia.
 */
export class RoboIngenuo implements Robo {
  proximosComandos(jogo: Submundo): Comando[] {
    const passo = this.proximoPasso(jogo);
    if (!passo) return [];
    return [...this.preparar(jogo), comando('mover', direcaoEntre(jogo.heroi.posicao, passo))];
  }

  /** Empunha a arma mais forte, e bebe o elixir ao lado do chefe ou de quem ela não fere. */
  private preparar(jogo: Submundo): Comando[] {
    const { heroi, sala } = jogo;
    const [arma] = armasProntas(jogo).sort((a, b) => b.ataque - a.ataque);
    const ataque = (arma?.ataque ?? 0) + heroi.bonusDe('ataque');
    const duro = (inimigo: Personagem): boolean =>
      distancia(inimigo.posicao, heroi.posicao) === 1 &&
      (inimigo.guardaASaida || inimigo.defesaTotal >= ataque);
    const reforco = heroi.mochila.find((item) => item.reforco > 0 && !jogo.impedimento(item));

    const comandos: Comando[] = [];
    if (arma && arma !== heroi.arma) comandos.push(comando('equipar', arma.tipo));
    if (reforco?.verbo && sala.hostis.some(duro))
      comandos.push(comando(reforco.verbo, reforco.tipo));
    return comandos;
  }

  /** Primeiro os itens; depois o chefe e a saída, se estão aqui; senão, uma sala nova. */
  private proximoPasso(jogo: Submundo): Posicao | undefined {
    const { sala, heroi } = jogo;
    const guardioes = sala.hostis.filter(({ guardaASaida }) => guardaASaida);
    const rumo = (...alvos: (Entidade | undefined)[]): Posicao | undefined => {
      if (!alvos.some(Boolean)) return undefined;
      const ehAlvo = (casa: Posicao): boolean =>
        alvos.some((alvo) => alvo && mesmaPosicao(alvo.posicao, casa)) &&
        sala.celula(casa).criatura?.faccao !== 'neutra';
      const aberta = (casa: Posicao): boolean => {
        const celula = sala.celula(casa);
        return !(celula.terreno instanceof Passagem) && daPassagem(celula, jogo);
      };
      return caminhoAteAchar(sala.celulas, heroi.posicao, aberta, ehAlvo)?.[0];
    };
    return (
      rumo(...sala.itens) ??
      rumo(...guardioes) ??
      rumo(...sala.saidas) ??
      rumo(this.proximaPorta(jogo)) ??
      rumo(...sala.hostis)
    );
  }

  private proximaPorta(jogo: Submundo): Passagem | undefined {
    const abre = (porta: Passagem): boolean => !jogo.impedimento(porta);
    const pendente = portaRumoA(
      jogo,
      (sala) => !sala.visitada || sala.itens.length > 0,
      (porta) => abre(porta) && !temGuardiao(jogo.caverna.sala(porta.destino)),
    );
    return pendente ?? portaRumoA(jogo, (sala) => sala.saidas.length > 0, abre);
  }
}
