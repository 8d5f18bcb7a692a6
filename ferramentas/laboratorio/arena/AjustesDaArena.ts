import { criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { caixaDeMarcar, lista } from '../campos';
import { lerCriacoes, type Criacao } from '../Criacao';
import { miniatura } from '../desenho/miniatura';
import type { Pedido } from '../quadro/Pedido';
import type { Trabalho } from '../trabalho/Trabalho';

/** O herói já traz a faquinha, o arco vem com flechas, e o cogumelo é comido na hora. */
const FORA_DA_LISTA = ['faquinha', 'flecha', 'cogumelo'];

/** Onde lutar e com o quê. */
export class AjustesDaArena {
  private readonly lugar = lista('Onde', { arena: 'Na arena', caverna: 'Na caverna inteira' });
  private readonly alvo = lista('Quem sofre o efeito', {
    heroi: 'Efeito no herói',
    inimigos: 'Efeito nos inimigos',
  });
  private readonly equipamento = new Set(['tocha']);
  /** Os controles, para pôr na barra do jogo. */
  readonly elementos = [this.lugar, this.alvo, tecla('Equipamento', () => this.equipar())];

  /** @param aoMudar - Chamada a cada escolha. */
  constructor(
    private readonly trabalho: Trabalho,
    private readonly aoMudar: () => void,
  ) {
    for (const campo of [this.lugar, this.alvo]) campo.addEventListener('change', aoMudar);
  }

  /** Mostra só o que faz sentido para esta criação. */
  mostrar(criacao: Criacao): void {
    this.alvo.hidden = criacao.tipo !== 'efeito';
  }

  /** O que pedir ao jogo para testar esta criação. */
  pedido(criacao: Criacao | undefined): Pedido {
    return {
      id: criacao?.id ?? '',
      verbo: criacao?.verbos[0],
      lugar: this.lugar.value === 'caverna' ? 'caverna' : 'arena',
      alvo: this.alvo.value === 'inimigos' ? 'inimigos' : 'heroi',
      equipamento: [...this.equipamento],
      criacoes: this.trabalho.criacoes.map(({ id }) => id),
    };
  }

  private equipar(): void {
    const { arquivos } = this.trabalho;
    const caixas = lerCriacoes(arquivos)
      .filter(
        ({ id, tipo }) => id && ['item', 'arma'].includes(tipo) && !FORA_DA_LISTA.includes(id),
      )
      .map(({ id, nome }) =>
        caixaDeMarcar([miniatura(id, arquivos), nome], this.equipamento.has(id), (marcada) => {
          if (marcada) this.equipamento.add(id);
          else this.equipamento.delete(id);
        }),
      );
    new Dialogo('Equipamento', 'laboratorio', this.aoMudar).mostrar(
      criar('p', '', 'O que o herói leva, além da faquinha. A última arma marcada vai na mão.'),
      criar('div', 'equipamento', ...caixas),
    );
  }
}
