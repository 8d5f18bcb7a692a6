import { botao, comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import type { Projeto } from '../bancada/projeto/Projeto';
import { temDesenho, type Criacao } from './Criacao';
import { icone, miniatura } from './desenho/miniatura';

/** A fileira das criações, com um botão para cada uma. */
export class Estante {
  /** A fileira. */
  readonly elemento = comAtributos(criar('div', 'criacoes'), {
    role: 'group',
    'aria-label': 'As suas criações',
  });

  constructor(private readonly aoEscolher: (criacao: Criacao) => void) {}

  /** Refaz os botões, com os desenhos deste projeto. */
  mostrar(criacoes: readonly Criacao[], escolhida: Criacao | undefined, projeto: Projeto): void {
    const botoes = criacoes.map((criacao, posicao) => {
      const escolher = (): void => {
        this.aoEscolher(criacao);
        // Este botão acaba de ser trocado por outro.
        this.elemento.querySelectorAll('button')[posicao]?.focus();
      };
      const { id, tipo, nome } = criacao;
      const figura = temDesenho(criacao) ? miniatura(id, projeto) : icone(tipo, projeto);
      const tecla = botao('tecla', escolher, figura, nome);
      return comAtributos(tecla, { 'aria-pressed': criacao === escolhida });
    });
    preencher(this.elemento, ...botoes);
  }

  /** Com muitas criações, a escolhida pode estar fora da vista. */
  rolarAteAEscolhida(): void {
    this.elemento.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }
}
