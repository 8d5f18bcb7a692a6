import * as v from 'valibot';
import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { EsquemaDoRelato, type Relato } from '../quadro/Relato';
import { desenharRelato } from './desenharRelato';

const LEMBRADOS = 30;

/** Os últimos comandos, e o caminho que cada um fez pelo controller, pelo model e pela view. */
export class Inspetor {
  private readonly fila = comAtributos(criar('div', 'comandos'), {
    role: 'group',
    'aria-label': 'Últimos comandos, do mais novo ao mais antigo',
  });
  private readonly caminho = comAtributos(criar('div', 'caminho'), {
    role: 'group',
    'aria-label': 'O caminho do comando',
    tabindex: 0,
  });
  private readonly dobrar = botao('tecla discreta', () => this.alternar(), 'Recolher');
  /** O painel. */
  readonly elemento = comAtributos(
    criar(
      'section',
      'inspetor',
      criar('div', 'barra', criar('h2', '', 'Inspetor'), this.fila, this.dobrar),
      this.caminho,
    ),
    { 'aria-label': 'Inspetor' },
  );

  /** @param jogo - O elemento em que ficam os quadros. Só se ouve o que vem deles. */
  constructor(jogo: HTMLElement) {
    this.caminho.append(criar('p', 'nota', 'Jogue, e veja aqui por onde passa cada comando.'));
    addEventListener('message', ({ source, data }) => {
      const quadros = [...jogo.querySelectorAll('iframe')];
      if (!quadros.some(({ contentWindow }) => contentWindow === source)) return;
      const { success, output } = v.safeParse(EsquemaDoRelato, data?.relato);
      if (success) this.receber(output);
    });
  }

  /** Recolhido, ele deixa o lugar para o jogo. */
  private alternar(): void {
    this.dobrar.textContent = this.elemento.classList.toggle('recolhido') ? 'Mostrar' : 'Recolher';
  }

  private receber(relato: Relato): void {
    if (relato.eventos.some(({ tipo }) => tipo === 'comecou')) preencher(this.fila);
    const mostrar = (): void => {
      for (const outra of this.fila.children)
        outra.setAttribute('aria-pressed', String(outra === tecla));
      preencher(this.caminho, desenharRelato(relato));
    };
    const tecla = botao('tecla', mostrar, relato.texto || (relato.eventos[0]?.tipo ?? '…'));
    this.fila.prepend(tecla);
    this.fila.children[LEMBRADOS]?.remove();
    mostrar();
  }
}
