import { direcaoEntre, vizinha } from '../../../grade/posicoes';
import { JogadaRecusada } from '../../../nucleo/erros/JogadaRecusada';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Submundo } from '../../Submundo';
import type { Terreno } from '../../Terreno';
import type { Heroi } from '../herois/Heroi';

/** Rola uma casa a cada empurrão. Quando emperra, deixa recomeçar o quebra-cabeça. */
export class PedraRolica extends Habitante {
  static readonly ficha: Ficha = {
    id: 'pedra-rolica',
    nome: 'Pedra Roliça',
    artigo: 'a',
    descricao: 'Ande contra ela para empurrar. Se emperrar, empurre de novo para recomeçar.',
    emoji: '🪨',
  };

  /** Onde ela estava antes de rolar pela primeira vez. */
  private origem: Posicao | undefined = undefined;

  override aoEsbarrar(heroi: Heroi, jogo: Submundo): void {
    const aqui = this.posicao;
    const adiante = vizinha(aqui, direcaoEntre(heroi.posicao, aqui));
    if (jogo.sala.celulas.em(adiante)?.criatura?.faccao === 'aliada') darLugar(adiante, jogo);
    if (this.cabeEm(adiante, jogo)) {
      this.andar(adiante, jogo);
      // O terreno de lá pode ter devolvido a pedra, e o daqui pode não aceitar o herói.
      const { criatura, terreno } = jogo.sala.celula(aqui);
      if (!criatura && !jogo.impedimento(terreno)) heroi.andar(aqui, jogo);
    } else if (this.foraDoLugar(jogo).length > 0) this.conversar(jogo);
    else throw new JogadaRecusada('Para esse lado a pedra não rola.');
  }

  /** Ela não gosta de redemoinho, mas vai. */
  aoSerPuxado(casa: Posicao, jogo: Submundo): void {
    if (this.cabeEm(casa, jogo)) this.andar(casa, jogo);
  }

  override andar(para: Posicao, jogo: Submundo): void {
    this.origem ??= this.posicao;
    super.andar(para, jogo);
  }

  /** Ao contrário dos vivos, ela não evita o perigo. */
  override podePisar(terreno: Terreno): boolean {
    return terreno.aceitaInimigos;
  }

  // Pedra não se machuca: ninguém golpeia quem é neutro, e do resto ela está protegida.
  override estaProtegidaDe(): boolean {
    return true;
  }

  protected override falar(_assunto: string, jogo: Submundo): Fala {
    return {
      texto: '(Emperrou. Dizem que, com um assobio, o Curupira faz as pedras andarem para trás.)',
      respostas: [
        { texto: 'Deixar como está.' },
        { texto: 'Assobiar: as pedras voltam ao começo.', fazer: () => this.recomecar(jogo) },
      ],
    };
  }

  private foraDoLugar({ sala }: Submundo): PedraRolica[] {
    return sala.personagens.filter((um) => um instanceof PedraRolica).filter((uma) => uma.origem);
  }

  private recomecar(jogo: Submundo): void {
    jogo.narrar('Fiu-fiu! As pedras desrolam tudo o que rolaram.');
    // Primeiro saem todas, porque uma pode estar no lugar da outra.
    const pedras = this.foraDoLugar(jogo);
    for (const pedra of pedras) jogo.sala.retirar(pedra);
    for (const pedra of pedras) {
      const casa = pedra.origem ?? pedra.posicao;
      darLugar(casa, jogo);
      jogo.fazerSurgir(pedra, casa);
      pedra.origem = undefined;
    }
    // Responder não gasta turno, e as lajes só se conferem no fim de um.
    for (const terreno of jogo.sala.terrenos) terreno.aoFimDoTurno?.(jogo);
  }
}

/** Quem está nesta casa, se há alguém, pula para a casa livre mais próxima. */
export function darLugar(casa: Posicao, jogo: Submundo): void {
  const { criatura } = jogo.sala.celula(casa);
  const livre = jogo.sala.casaLivrePertoDe(casa);
  if (criatura && livre) criatura.andar(livre, jogo);
}
