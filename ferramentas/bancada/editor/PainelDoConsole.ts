import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import type { Registro } from '../motor/Motor';
import { dobra, paragrafo } from './pecas';

const MAXIMO = 200;
const PREFIXOS = { log: '', aviso: 'Aviso: ', erro: 'Erro: ' };

/** O que o código escreve com `console.log`. Fica dobrado até a primeira linha chegar. */
export class PainelDoConsole {
  private readonly titulo = criar('span');
  private readonly linhas = comAtributos(criar('div', 'linhas'), {
    role: 'log',
    'aria-label': 'Console',
    'aria-live': 'off',
    tabindex: 0,
  });
  /** O painel. */
  readonly elemento = dobra(this.titulo, this.linhas);
  private total = 0;
  private jaAbriu = false;

  /** Começa vazio. */
  constructor() {
    this.elemento.className = 'console';
    this.limpar();
  }

  /** Esquece a rodada anterior. */
  limpar(): void {
    this.total = 0;
    this.titulo.textContent = 'Console';
    preencher(
      this.linhas,
      paragrafo('nota', 'O que você escrever com `console.log` aparece aqui.'),
    );
  }

  /** Acrescenta uma linha. Só as últimas ficam, porque um jogo pode escrever a cada quadro. */
  escrever({ nivel, texto }: Registro): void {
    if (this.total++ === 0) preencher(this.linhas);
    if (this.total > MAXIMO) this.linhas.firstChild?.remove();
    this.linhas.append(criar('p', nivel, PREFIXOS[nivel] + texto));
    this.titulo.textContent = `Console (${this.total})`;
    // Uma vez só: quem fechou o console não quer vê-lo abrir a cada rodada.
    this.elemento.open ||= !this.jaAbriu;
    this.jaAbriu = true;
    requestAnimationFrame(() => (this.linhas.scrollTop = this.linhas.scrollHeight));
  }
}
