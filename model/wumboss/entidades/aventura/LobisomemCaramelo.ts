import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** Um companheiro. Seguir o herói e morder os hostis é o que todo aliado já faz. */
export class LobisomemCaramelo extends Habitante {
  static readonly ficha: Ficha = {
    id: 'lobisomem-caramelo',
    nome: 'Lobisomem Caramelo',
    descricao: 'Terrível na lua cheia. Se apanha demais, finge de morto até ganhar um cafuné.',
    emoji: '🐕',
  };

  override readonly vidaMaxima = 8;
  override readonly ataque = 1;
  override readonly defesa = 1;
  private deitado = false;

  override get pose(): string {
    return this.deitado ? 'deitado' : 'normal';
  }

  /** Nem fingindo de morto ele fica para trás. */
  override get segueOHeroi(): boolean {
    return this.deitado || super.segueOHeroi;
  }

  /** Ele não alcança quem o herói também não alcança. */
  override golpear(alvo: Personagem, jogo: Submundo): void {
    if (alvo.podeSerAtacado) super.golpear(alvo, jogo);
  }

  override aoEsbarrar(heroi: Heroi, jogo: Submundo): void {
    if (!this.deitado) return super.aoEsbarrar(heroi, jogo);
    jogo.narrar('Você faz um cafuné. Milagre: o Lobisomem Caramelo está vivo!');
    this.levantar(jogo);
  }

  protected override agir(jogo: Submundo): void {
    if (!this.deitado) return super.agir(jogo);
    if (jogo.visao.inimigos.length > 0) return;
    jogo.narrar('O Lobisomem Caramelo abre um olho. "Já acabou? Eu estava quase ganhando."');
    this.levantar(jogo);
  }

  /** Em vez de sair de cena, ele fica neutro, e os hostis o deixam em paz. */
  protected override morrer(_causa: unknown, jogo: Submundo): void {
    jogo.narrar('O Lobisomem Caramelo finge de morto. O rabo continua abanando.');
    this.curar(Infinity, jogo);
    this.deitado = true;
    this.mudarDeFaccao('neutra', jogo);
  }

  protected override falar(assunto: string, jogo: Submundo): Fala {
    const convite = {
      texto: 'Quer passear?',
      assunto: 'passear',
      fazer: () => this.mudarDeFaccao('aliada', jogo),
    };
    switch (assunto) {
      case 'lua':
        return {
          texto: 'É que hoje é lua minguante. Na cheia eu fico enorme. Bato no seu joelho.',
          respostas: [convite, { texto: 'Depois eu volto.' }],
        };
      case 'passear':
        return { texto: 'PASSEAR?! Digo: aceito a missão. Eu vou atrás, e mordo quem precisar.' };
      default:
        return {
          texto: 'Trema, mortal! Eu sou o Lobisomem, o terror das sextas-feiras!',
          respostas: [{ texto: 'Você parece um vira-lata caramelo.', assunto: 'lua' }, convite],
        };
    }
  }

  private levantar(jogo: Submundo): void {
    this.deitado = false;
    this.mudarDeFaccao('aliada', jogo);
  }
}
