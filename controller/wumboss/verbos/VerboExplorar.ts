import { inject, injectable } from 'inversify';
import { caminhoAteAchar } from '../../../model/grade/caminhos';
import { direcaoEntre, type Criterio } from '../../../model/grade/posicoes';
import { comando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { PartidaDoSubmundo, Submundo } from '../../../model/wumboss/Submundo';
import { tudoCalmo } from '../entrada/arredores';
import type { Verbo } from '../../Verbo';

/** Até em uma sala enorme e vazia, um comando só não anda mais que isto. */
const MAXIMO_DE_PASSOS = 100;

/** `explorar`: quem vê a tela sabe para que lado está o escuro; quem a ouve pede para ir até ele. */
@injectable()
export class VerboExplorar implements Verbo {
  readonly nome = 'explorar';
  readonly descricao = 'anda para o escuro da sala, até avistar alguma coisa';

  /** @param partida - Quem recebe os passos. */
  constructor(@inject(Partida) private readonly partida: PartidaDoSubmundo) {}

  executar(): void {
    const { jogo } = this.partida;
    const { heroi, sala } = jogo;
    const segura: Criterio = (casa) => obstaculoEm(casa, jogo) === undefined;
    for (let passos = 0; passos < MAXIMO_DE_PASSOS; passos++) {
      const [casa] = rotaAoEscuro(jogo, segura) ?? [];
      if (!casa) {
        if (passos === 0) throw new JogadaRecusada(porQueParou(jogo));
        return this.partida.publicar('avisou', { texto: porQueParou(jogo) });
      }
      const [vida, jaVistos] = [heroi.vida, avistados(jogo)];
      const aceito = this.partida.executar(comando('mover', direcaoEntre(heroi.posicao, casa)));
      const comoPrevisto = aceito && jogo.sala === sala && sala.celula(casa).criatura === heroi;
      const novidade = avistados(jogo).some((um) => !jaVistos.includes(um));
      if (!comoPrevisto || novidade || heroi.vida < vida || !tudoCalmo(jogo)) return;
    }
  }
}

/** O item Mapa mostra o terreno, mas não os inimigos: vale o que o herói viu com os próprios olhos. */
function rotaAoEscuro({ sala, heroi }: Submundo, podePisar: Criterio): Posicao[] | undefined {
  // Ninguém quer sair da sala, ou da caverna, sem querer.
  const ficaNaSala: Criterio = (casa) => {
    const { terreno } = sala.celula(casa);
    return terreno.aceitaInimigos && terreno.tipo !== 'saida' && podePisar(casa);
  };
  return caminhoAteAchar(
    sala.celulas,
    heroi.posicao,
    ficaNaSala,
    (casa) => !sala.celula(casa).vista,
  );
}

/** O nome do que, pelo que o herói sabe, atrapalha quem quer passar por uma casa. */
function obstaculoEm(casa: Posicao, { sala, visao }: Submundo): string | undefined {
  const { terreno } = sala.celula(casa);
  const criatura = visao.personagemEm(casa);
  if (criatura && criatura.faccao !== 'aliada') {
    return criatura.oculto ? criatura.disfarce : criatura.ficha.nome;
  }
  return terreno.perigoso && !terreno.oculto ? terreno.ficha.nome : undefined;
}

function avistados({ sala, visao }: Submundo): object[] {
  const portas = [...sala.passagens, ...sala.saidas];
  const estranhos = visao.personagens.filter(({ faccao }) => faccao !== 'aliada');
  return [...estranhos, ...visao.itens, ...portas.filter((a) => visao.conhece(a.posicao))];
}

function porQueParou(jogo: Submundo): string {
  const arriscada = rotaAoEscuro(jogo, () => true);
  const casa = arriscada?.slice(0, -1).find((uma) => obstaculoEm(uma, jogo));
  if (!casa) return 'Você já conhece a sala toda.';
  return `No caminho do que falta ver há ${obstaculoEm(casa, jogo)}, em (${casa.x}, ${casa.y}).`;
}
