import { comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import { tecla, teclaDeSinal } from '../bancada/editor/pecas';

/** O texto do capítulo, com a barra que diz em que passo a leitura está. */
export class Licao {
  /** O número do passo que está sendo lido, ou 0 fora dos passos. */
  passo = 0;
  /** Onde a leitura está, em seções: 2,5 é o meio da terceira. Vale em qualquer largura. */
  posicao: number;
  /** As seções dos passos, em ordem. */
  readonly passos: readonly HTMLElement[];
  private readonly secoes: readonly HTMLElement[];
  private readonly rotulo = criar('span', 'rotulo');
  private readonly trilha = comAtributos(criar('span', 'trilha'), { 'aria-hidden': true });
  private readonly continuar = tecla(
    '',
    () => this.irAoPasso(this.feitos.indexOf(false) + 1),
    'discreta',
  );
  private feitos: readonly boolean[] = [];
  private secao = -1;
  private largura: number;

  /** @param aoMudar - Chamada quando a leitura passa a outro passo. */
  constructor(
    readonly texto: HTMLElement,
    private readonly aoMudar: () => void,
  ) {
    this.secoes = [...texto.querySelectorAll<HTMLElement>('.secao')];
    this.passos = this.secoes.filter((secao) => secao.dataset.passo);
    const anterior = teclaDeSinal('↑', 'Seção anterior', () => this.irA(this.secao - 1));
    const seguinte = teclaDeSinal('↓', 'Próxima seção', () => this.irA(this.secao + 1));
    const barra = criar(
      'nav',
      'barra passos',
      this.rotulo,
      this.trilha,
      this.continuar,
      anterior,
      seguinte,
    );
    texto.before(comAtributos(barra, { 'aria-label': 'Passos' }));
    texto.tabIndex = 0;
    this.posicao = this.medir();
    this.largura = texto.clientWidth;
    texto.addEventListener('scroll', () => this.aoRolar(), { passive: true });
    new ResizeObserver(() => texto.clientWidth !== this.largura && this.recolocar()).observe(texto);
    revelarDicasUmaAUma(texto);
  }

  /** Rola até a {@link posicao}. Com outra largura ou outra letra, ela vai parar em outro lugar. */
  recolocar(): void {
    const { posicao, texto } = this;
    const secao = this.secoes[Math.floor(posicao)];
    if (secao) texto.scrollTop = secao.offsetTop + (posicao % 1) * secao.offsetHeight;
    this.largura = texto.clientWidth;
    this.acompanhar();
  }

  /** Diz quais passos já estão no código. */
  mostrarFeitos(feitos: readonly boolean[]): void {
    this.feitos = feitos;
    this.desenhar();
  }

  /** Passa a tratar como atual a seção deste elemento, sem rolar o texto. */
  escolher(elemento: Element): void {
    this.mudar(this.secoes.findIndex((secao) => secao.contains(elemento)));
  }

  private irAoPasso(passo: number): void {
    this.irA(this.secoes.findIndex((secao) => secao === this.passos[passo - 1]));
    this.texto.focus({ preventScroll: true });
  }

  private irA(indice: number): void {
    const secao = this.secoes[indice];
    if (!secao) return;
    this.texto.scrollTop = secao.offsetTop;
    this.posicao = indice;
    this.mudar(indice);
  }

  private aoRolar(): void {
    if (this.largura === 0 || this.texto.clientWidth !== this.largura) return;
    this.posicao = this.medir();
    this.acompanhar();
  }

  private medir(): number {
    const alto = this.texto.scrollTop;
    const indice = this.secoes.findLastIndex((secao) => secao.offsetTop <= alto);
    const secao = this.secoes[indice];
    return secao?.offsetHeight
      ? indice + Math.min(0.99, (alto - secao.offsetTop) / secao.offsetHeight)
      : 0;
  }

  private acompanhar(): void {
    const { scrollTop, clientHeight } = this.texto;
    if (clientHeight === 0) return;
    // A seção de agora continua valendo enquanto o título dela estiver no alto, mesmo se for curta.
    if (Math.abs((this.secoes[this.secao]?.offsetTop ?? Infinity) - scrollTop) < 2) return;
    this.mudar(
      this.secoes.findLastIndex((secao) => secao.offsetTop <= scrollTop + clientHeight * 0.4),
    );
  }

  private mudar(indice: number): void {
    if (indice === this.secao) return;
    this.secoes[this.secao]?.removeAttribute('aria-current');
    this.secao = indice;
    this.passo = Number(this.secoes[indice]?.dataset.passo ?? 0);
    if (this.passo) this.secoes[indice]?.setAttribute('aria-current', 'step');
    this.desenhar();
    this.aoMudar();
  }

  private desenhar(): void {
    const { feitos, passo } = this;
    const quantos = `${feitos.filter(Boolean).length} de ${feitos.length}`;
    this.rotulo.textContent = passo ? `Passo ${passo} de ${feitos.length}` : `Feitos: ${quantos}`;
    const marcos = feitos.map((feito, i) =>
      criar('i', `${feito ? 'feito' : ''} ${i + 1 === passo ? 'atual' : ''}`),
    );
    preencher(this.trilha, ...marcos);
    this.continuar.textContent = `Ir ao passo ${feitos.indexOf(false) + 1}`;
    this.continuar.hidden = passo > 0 || !feitos.includes(false);
  }
}

/** A dica 2 só aparece depois de aberta a 1, e assim por diante. */
function revelarDicasUmaAUma(texto: HTMLElement): void {
  const dicas = [...texto.querySelectorAll('details')].filter((dobra) =>
    /^Dica \d/.test(dobra.querySelector('summary')?.textContent ?? ''),
  );
  for (const [indice, dica] of dicas.entries()) {
    dica.classList.toggle('dica-guardada', indice > 0);
    dica.addEventListener('toggle', () => dicas[indice + 1]?.classList.remove('dica-guardada'));
  }
}
