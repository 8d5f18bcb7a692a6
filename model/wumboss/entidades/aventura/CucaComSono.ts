import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** Uma habitante que aciona um portão, como faria uma alavanca. Só que é preciso convencê-la. */
export class CucaComSono extends Habitante {
  static readonly ficha: Ficha = {
    id: 'cuca-com-sono',
    nome: 'Cuca com Sono',
    artigo: 'a',
    descricao: 'Cansou de brigar. Esbarre nela para conversar.',
    emoji: '🥱',
  };

  private dormindo = false;

  override get pose(): string {
    return this.dormindo ? 'dormindo' : 'normal';
  }

  override aoEsbarrar(heroi: Heroi, jogo: Submundo): void {
    if (!this.dormindo) return super.aoEsbarrar(heroi, jogo);
    // Dormindo, ela troca de lugar com quem esbarra. Assim nunca tranca o caminho do pote.
    const [dela, dele] = [this.posicao, heroi.posicao];
    jogo.sala.retirar(this);
    heroi.andar(dela, jogo);
    jogo.sala.colocar(this, dele);
    jogo.narrar('A Cuca se vira para o outro lado, e continua roncando.');
  }

  protected override falar(assunto: string, jogo: Submundo): Fala {
    if (this.dormindo) return { texto: 'Para… mim? Ninguém nunca… O pote está ali no… Rrronc.' };
    const ninar = (): void => {
      this.dormindo = true;
      jogo.acionar(this);
    };
    return {
      texto:
        FALAS[assunto] ??
        'Eu só durmo uma noite a cada sete anos. Era anteontem, e eu perdi o sono! Peguei o de vocês, mas não me serve.',
      respostas: [
        { texto: 'Já tentou contar carneirinhos?', assunto: 'carneiros' },
        { texto: 'Cantar: "Nana, neném, que a Cuca vem pegar…"', assunto: 'cantiga' },
        {
          texto: 'Cantar: "Nana, Cuquinha, que ninguém vem te pegar…"',
          assunto: 'fim',
          fazer: ninar,
        },
      ],
    };
  }
}

const FALAS: Readonly<Record<string, string>> = {
  carneiros: 'Contei tanto que eles se revoltaram. Você deve ter reparado.',
  cantiga: 'Está vendo? Toda noite, no país inteiro, é isso. Quem dorme ouvindo o próprio nome?',
};
