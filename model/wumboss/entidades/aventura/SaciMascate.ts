import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala, Resposta } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Submundo } from '../../Submundo';

const MOEDA = 'meia-sem-par';

/** Uma linha da tabela de preços. */
interface Oferta {
  readonly tipo: string;
  readonly rotulo: string;
  readonly preco: number;
}

const OFERTAS: readonly Oferta[] = [
  { tipo: 'colher-de-angico', rotulo: 'Colher de Angico, ataque 3', preco: 5 },
  { tipo: 'panela-amassada', rotulo: 'Panela Amassada, defesa +1', preco: 4 },
  { tipo: 'arco', rotulo: 'Arco, ataque 5 por flecha', preco: 6 },
  { tipo: 'pamonha-do-saci', rotulo: 'Pamonha, vida +5', preco: 2 },
];

/** Um mercador: cada resposta cobra um item e entrega outro. */
export class SaciMascate extends Habitante {
  static readonly ficha: Ficha = {
    id: 'saci-mascate',
    nome: 'Saci Mascate',
    descricao: 'Vende de tudo, e só aceita meias. Esbarre nele para comprar.',
    emoji: '🧑🏿',
  };

  protected override falar(assunto: string, jogo: Submundo): Fala {
    const respostas = [
      { texto: 'Quero ver a mercadoria.', assunto: 'loja' },
      { texto: 'Por que meias?', assunto: 'meias' },
      { texto: 'Onde mora a Cuca?', assunto: 'caminho' },
      { texto: 'Até mais.' },
    ];
    switch (assunto) {
      case 'loja':
        return this.loja('Tudo achado, nada sumido por mim.', jogo);
      case 'vendido':
        return this.loja('Negócio fechado! A garantia vai até a porta.', jogo);
      case 'meias':
        return {
          texto: 'Para você, meia sem par é prejuízo. Para mim, é o enxoval completo.',
          respostas,
        };
      case 'caminho':
        return {
          texto: jogo.heroi.procurar('redemoinho-de-bolso')
            ? 'Ao norte. Ei, o meu redemoinho! Fique com ele: se a Cuca voar, você vai precisar.'
            : 'Ao norte, mas a alavanca do portão fica no Poço. Vá pelo sul e dê a volta.',
          respostas,
        };
      default:
        return { texto: 'Freguesia! Aqui é tudo pela metade do preço: só cobro meias.', respostas };
    }
  }

  /** O que o herói já tem sai da lista, a não ser que se empilhe. */
  private loja(pregao: string, jogo: Submundo): Fala {
    const { heroi } = jogo;
    const aVenda = OFERTAS.filter(({ tipo }) => heroi.procurar(tipo)?.empilhavel ?? true);
    const respostas = aVenda.map((oferta) => this.vender(oferta, jogo));
    const saldo = heroi.procurar(MOEDA)?.quantidade ?? 0;
    return {
      texto: `${pregao} (Suas meias: ${saldo}.)`,
      respostas: [...respostas, { texto: 'Só estou olhando.' }],
    };
  }

  private vender({ tipo, rotulo, preco }: Oferta, jogo: Submundo): Resposta {
    return {
      texto: `${rotulo} (${preco} meias)`,
      assunto: 'vendido',
      fazer: () => {
        // Cobrar vem antes: se faltam meias, a jogada é recusada e nada muda.
        this.cobrar(MOEDA, preco, jogo);
        this.entregar(tipo, 1, jogo);
      },
    };
  }
}
