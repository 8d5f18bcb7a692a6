import { DIRECAO, Habitante, Item, Terreno } from '../../src/biblioteca';

const ficha = (nome: string, simbolo: string, descricao?: string) => ({
  id: `teste-${nome.toLowerCase()}`,
  nome,
  simbolo,
  descricao,
  emoji: '🙂',
});

/** Faz uma pergunta, e muda de lado conforme a resposta. */
export class Barqueiro extends Habitante {
  static readonly ficha = ficha('Barqueiro', '$', 'Conhece o rio.');

  protected override falar(assunto, jogo) {
    if (assunto === 'fim') return { texto: 'Então vamos.' };
    const respostas = [
      { texto: 'Venha.', assunto: 'fim', fazer: () => this.mudarDeFaccao('aliada', jogo) },
      { texto: 'Suma!', fazer: () => this.mudarDeFaccao('hostil', jogo) },
    ];
    return { texto: 'Quer companhia?', respostas };
  }
}

/** Um aliado que cai no primeiro golpe. */
export class Pinto extends Habitante {
  static readonly ficha = ficha('Pinto', '%');
  protected override readonly faccaoInicial = 'aliada';
  override readonly vidaMaxima = 1;
}

/** Puxa conversa com quem chega perto. */
export class Guarda extends Barqueiro {
  static override readonly ficha = ficha('Guarda', '¥');

  protected override agir(jogo) {
    if (this.estaAoLadoDe(jogo.heroi)) this.conversar(jogo);
  }
}

/** Muda de pose a cada esbarrão. */
export class Manivela extends Terreno {
  static readonly ficha = ficha('Manivela', '/');
  override readonly solido = true;
  private girada = false;

  override get pose() {
    return this.girada ? 'girada' : 'normal';
  }

  override aoEsbarrar() {
    this.girada = !this.girada;
  }
}

/** Um item de mirar, que só serve uma vez. */
export class Leque extends Item {
  static readonly ficha = ficha('Leque', '§');
  override readonly verbo = 'usar';
  override readonly tipoDeAlvo = DIRECAO;
  private rasgado = false;

  override impedimento() {
    return this.rasgado ? 'O Leque rasgou.' : undefined;
  }

  override usar() {
    this.rasgado = true;
  }
}
