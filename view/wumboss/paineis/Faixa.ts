import { botao, comAtributos, criar, regiao } from '../../comum/dom/dom';
import './extras.css';

/** Um aviso no alto do palco, que não interrompe a partida. */
export class Faixa {
  private elemento: HTMLElement | undefined;

  /** Mostra o texto, com um botão que resolve o assunto e outro que o dispensa. */
  mostrar(texto: string, rotulo: string, fazer: () => void): void {
    this.esconder();
    const botoes = [botao('botao', fazer, rotulo), botao('botao', () => this.esconder(), 'Fechar')];
    this.elemento = comAtributos(criar('div', 'faixa painel', criar('p', '', texto), ...botoes), {
      role: 'alert',
    });
    regiao('jogo').append(this.elemento);
  }

  /** Tira o aviso da tela. */
  esconder(): void {
    this.elemento?.remove();
  }
}
