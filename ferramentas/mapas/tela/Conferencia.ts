import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { contar, listar, maiuscula } from '../../../view/comum/texto/frases';
import { conferir, type Achado } from '../conferir';
import { medir } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { insignia } from './pecas';
import type { Quadro } from './Quadro';

/** Com mais casas que isto, a conferência espera a pessoa parar de pintar, para não travar a mão. */
const MAPA_GRANDE = 10_000;
const ESPERA = 700;

/** A lista do que o leitor do jogo achou no mapa, sempre em dia. */
export class Conferencia {
  private readonly resumo = comAtributos(criar('p', 'resumo'), { role: 'status', tabindex: -1 });
  private readonly objetivo = criar('p', 'nota');
  private readonly lista = criar('ul');
  /** O resumo e a lista. */
  readonly elemento = comAtributos(
    criar('section', 'conferencia', this.resumo, this.lista, this.objetivo),
    { 'aria-label': 'Conferência' },
  );
  private espera: number | undefined;

  /**
   * @param prancheta - De onde vem o mapa.
   * @param quadro - Onde as casas são marcadas.
   */
  constructor(
    private readonly prancheta: Prancheta,
    private readonly quadro: Quadro,
  ) {
    prancheta.eventos.on('trocou', () => quadro.marcar([]));
    prancheta.eventos.on('mudou', () => this.agendar());
    this.agendar();
  }

  /** Confere agora, e devolve os erros. */
  atualizar(): Achado[] {
    clearTimeout(this.espera);
    const { mapa } = this.prancheta;
    const achados = conferir(mapa);
    const erros = achados.filter(({ tipo }) => tipo === 'erro');
    const avisos = achados.length - erros.length;
    // O leitor resume em um item só tudo o que passa de vinte.
    const mais = achados.some(({ mensagem }) => mensagem.startsWith('Daqui em diante'));
    const partes = [
      erros.length > 0 ? contar(erros.length, 'erro') : 'Pronto para jogar',
      ...(avisos > 0 ? [contar(avisos, 'aviso')] : []),
    ];
    const resumo = listar(partes, erros.length > 0 ? 'e' : 'com') + (mais ? ', ou mais' : '');
    this.resumir(achados[0]?.tipo ?? 'certo', resumo);
    this.objetivo.textContent = mapa.jogo.objetivo;
    preencher(this.lista, ...achados.map((achado) => this.item(achado)));
    this.quadro.marcar(achados);
    return erros;
  }

  /** Leva o teclado até a lista. */
  focar(): void {
    (this.lista.querySelector('button') ?? this.resumo).focus();
  }

  private agendar(): void {
    const { largura, altura } = medir(this.prancheta.mapa.linhas);
    if (largura * altura <= MAPA_GRANDE) return void this.atualizar();
    clearTimeout(this.espera);
    this.resumir('espera', 'Conferindo…');
    this.espera = window.setTimeout(() => this.atualizar(), ESPERA);
  }

  private resumir(estado: string, texto: string): void {
    this.resumo.dataset.estado = estado;
    if (this.resumo.textContent !== texto) this.resumo.textContent = texto;
  }

  private item({ tipo, casa, linha, coluna, mensagem }: Achado): HTMLElement {
    const irPara = (): void => {
      this.quadro.elemento.focus();
      if (casa) this.quadro.irPara(casa);
    };
    const titulo = casa
      ? botao('lugar', irPara, `${maiuscula(tipo)} na linha ${linha}, coluna ${coluna}`)
      : criar('strong', '', `${maiuscula(tipo)} no mapa`);
    return criar('li', '', insignia(tipo), criar('div', '', titulo, criar('p', '', mensagem)));
  }
}
