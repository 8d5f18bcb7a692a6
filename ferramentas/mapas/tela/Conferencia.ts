import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { contar, listar, maiuscula } from '../../../view/comum/texto/frases';
import type { Roteiro } from '../aventura/Roteiro';
import { conferir, type Achado } from '../conferir';
import { medir } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { abrirHistoria } from './historia';
import { insignia } from './pecas';
import type { Quadro } from './Quadro';

/** Com mais casas que isto, a conferência espera a pessoa parar de pintar, para não travar a mão. */
const MAPA_GRANDE = 10_000;
const ESPERA = 700;
/** Em uma aventura, ela espera um pouco, calada: cada letra de um texto pediria outra. */
const ESPERA_DA_AVENTURA = 200;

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
  private listouEste = false;
  private ultimo: { readonly roteiro?: Roteiro; readonly achados: Achado[] } | undefined;

  /**
   * @param prancheta - De onde vem o mapa.
   * @param quadro - Onde as casas são marcadas.
   */
  constructor(
    private readonly prancheta: Prancheta,
    private readonly quadro: Quadro,
  ) {
    prancheta.eventos.on('trocou', () => {
      quadro.marcar([]);
      // A lista do outro mapa apontaria para salas que este não tem.
      this.listouEste = false;
    });
    prancheta.eventos.on('mudou', () => this.agendar());
    this.agendar();
  }

  /** Confere agora, e devolve os erros. */
  atualizar(): Achado[] {
    clearTimeout(this.espera);
    const { mapa } = this.prancheta;
    this.listouEste = true;
    // Trocar de sala não muda o roteiro, nem o que há a dizer dele.
    const [roteiro, { ultimo }] = [mapa.aventura?.roteiro, this];
    const achados = roteiro && ultimo?.roteiro === roteiro ? ultimo.achados : conferir(mapa);
    this.ultimo = { roteiro, achados };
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
    this.quadro.marcar(achados.filter(({ sala }) => sala === mapa.aventura?.aberta));
    return erros;
  }

  /** Leva o teclado até a lista. */
  focar(): void {
    (this.lista.querySelector('button') ?? this.resumo).focus();
  }

  private agendar(): void {
    const { linhas, aventura } = this.prancheta.mapa;
    const desenhos = aventura?.roteiro.salas.map((sala) => sala.linhas) ?? [linhas];
    const casas = desenhos.map(medir).reduce((soma, um) => soma + um.largura * um.altura, 0);
    const grande = casas > MAPA_GRANDE;
    if (!grande && !(aventura && this.listouEste)) return void this.atualizar();
    clearTimeout(this.espera);
    if (grande) this.resumir('espera', 'Conferindo…');
    this.espera = window.setTimeout(() => this.atualizar(), grande ? ESPERA : ESPERA_DA_AVENTURA);
  }

  private resumir(estado: string, texto: string): void {
    this.resumo.dataset.estado = estado;
    if (this.resumo.textContent !== texto) this.resumo.textContent = texto;
  }

  private item({ tipo, sala, casa, mensagem }: Achado): HTMLElement {
    const { prancheta, quadro } = this;
    const { aventura } = prancheta.mapa;
    const irPara = (): void => {
      if (aventura && sala === undefined) return abrirHistoria(prancheta);
      prancheta.verSala(sala ?? 0);
      quadro.elemento.focus();
      if (casa) quadro.irPara(casa);
    };
    const naCasa = casa && `linha ${casa.y + 1}, coluna ${casa.x + 1}`;
    const nome = aventura?.roteiro.salas[sala ?? -1]?.nome;
    const onde = nome
      ? `em ${[nome, naCasa].filter(Boolean).join(', ')}`
      : `na ${naCasa ?? 'história'}`;
    const titulo =
      casa || aventura
        ? botao('lugar', irPara, `${maiuscula(tipo)} ${onde}`)
        : criar('strong', '', `${maiuscula(tipo)} no mapa`);
    return criar('li', '', insignia(tipo), criar('div', '', titulo, criar('p', '', mensagem)));
  }
}
