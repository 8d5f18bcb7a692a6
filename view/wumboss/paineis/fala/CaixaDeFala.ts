import { Actor } from 'excalibur';
import { inject, injectable, preDestroy } from 'inversify';
import type { Direcao } from '../../../../model/grade/Direcao';
import { distancia } from '../../../../model/grade/posicoes';
import type { Conversa } from '../../../../model/wumboss/Conversa';
import { LADO } from '../../../comum/arte/Arte';
import { botao, comAtributos, criar, preencher, regiao } from '../../../comum/dom/dom';
import { acolherOFoco } from '../../../comum/dom/foco';
import { icone } from '../../../comum/dom/icones';
import { ENVIAR, PARTIDA, type Enviar } from '../../../tokens';
import { CenaDaSala } from '../../cena/CenaDaSala';
import type { PartidaObservada } from '../../PartidaObservada';
import { acomodar, type Lugar, type Trecho } from './acomodar';
import './fala.css';
import { desenharFala, desenharRespostas } from './pecasDaFala';
import { Recados } from './Recados';

/** A distância, em pixels do CSS, que a caixa guarda das bordas. */
const MARGEM = 4;

/** Mostra, por cima da sala, a conversa que está aberta e os recados que não esperam resposta. */
@injectable()
export class CaixaDeFala extends Actor {
  private readonly caixa = comAtributos(criar('section', 'fala painel'), { 'aria-label': 'Fala' });
  private readonly recusa = criar('p', 'recusa');
  private readonly voz = comAtributos(criar('p', 'so-para-leitores'), { 'aria-live': 'polite' });
  private readonly recados: Recados;
  private botoes: HTMLButtonElement[] = [];
  private marcada = 0;
  private mostrando: readonly unknown[] = [];
  private lado: Lugar['lado'] = 'abaixo';
  private medidas = '';

  /**
   * @param partida - Quem sabe da conversa.
   * @param cena - Quem sabe em que altura da tela o herói está.
   * @param enviar - Por onde sai a resposta.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(ENVIAR) private readonly enviar: Enviar,
  ) {
    super();
    cena.add(this);
    this.caixa.hidden = true;
    regiao('aplicativo').append(this.caixa, this.voz);
    this.recados = new Recados(partida, () => this.desenhar());
    partida.observar('recusou', ({ motivo }) => {
      preencher(this.recusa, motivo);
      this.reposicionar();
    });
  }

  /** Ela mesma, enquanto alguém espera uma resposta. */
  get aberta(): CaixaDeFala | undefined {
    return this.partida.jogo.conversa && this;
  }

  /** Marca a resposta de baixo ou a de cima, se há uma. Senão, a seguinte ou a anterior. */
  andar(direcao: Direcao): void {
    const { botoes, marcada } = this;
    const passo = direcao === 'sul' || direcao === 'leste' ? 1 : -1;
    const coluna = botoes.filter(({ offsetLeft }) => offsetLeft === botoes[marcada]?.offsetLeft);
    const lugar = coluna.findIndex((um) => um === botoes[marcada]);
    const vizinho = direcao === 'sul' || direcao === 'norte' ? coluna[lugar + passo] : undefined;
    this.marcar(
      vizinho ? botoes.indexOf(vizinho) : (marcada + passo + botoes.length) % botoes.length,
    );
    const atual = botoes[this.marcada];
    atual?.scrollIntoView({ block: 'nearest' });
    if (this.caixa.contains(document.activeElement)) atual?.focus();
    else preencher(this.voz, atual?.title || atual?.innerText);
  }

  /** Dá a resposta marcada. */
  confirmar(): void {
    this.botoes[this.marcada]?.click();
  }

  /** Dá a resposta que tem este número. */
  digitar(numero: number): void {
    this.enviar(`responder ${numero}`);
  }

  /** Encerra a conversa. */
  desistir(): void {
    this.digitar(0);
  }

  /** Acompanha a câmera e o tamanho da janela. */
  override onPostUpdate(): void {
    const { heroi } = this.partida.jogo;
    const { camera, motor } = this.cena;
    if (this.caixa.hidden) return;
    const area = JSON.stringify(motor.area);
    const medidas = [area, heroi.posicao.y, camera.y].join();
    // Uma vez de um lado, ela só troca se precisar, ou se o palco mudar: senão, pularia a cada passo.
    if (!this.medidas.startsWith(area)) this.lado = 'abaixo';
    if (medidas !== this.medidas) this.lado = this.posicionar();
    this.medidas = medidas;
  }

  /** Sai da página. */
  @preDestroy()
  encerrar(): void {
    this.recados.desligar();
    this.caixa.remove();
    this.voz.remove();
  }

  private desenhar(): void {
    const { caixa, recados, mostrando } = this;
    const { conversa } = this.partida.jogo;
    const agora = [conversa, ...recados.atuais];
    if (agora.length === mostrando.length && agora.every((um, i) => um === mostrando[i])) return;
    this.mostrando = agora;

    const tinhaOFoco = caixa.contains(document.activeElement);
    const falas = recados.atuais.map((recado) => desenharFala(this.cena.arte, recado));
    // O botão cobre a caixa inteira: no celular, seria fácil errar um X pequeno.
    const fechar = botao('fechar', () => recados.dispensar(), icone('fechar'));
    comAtributos(fechar, { 'aria-label': 'Fechar o recado' });
    preencher(this.voz);
    preencher(
      caixa,
      criar('div', 'miolo', ...falas, ...this.perguntar(conversa)),
      !conversa && fechar,
    );
    caixa.classList.toggle('conversa', conversa !== undefined);
    caixa.hidden = !conversa && falas.length === 0;
    this.lado = 'abaixo';
    if (tinhaOFoco) acolherOFoco();
    this.reposicionar();
  }

  private perguntar(conversa: Conversa | undefined): HTMLElement[] {
    this.botoes = conversa ? desenharRespostas(conversa, (numero) => this.digitar(numero)) : [];
    if (!conversa) return [];
    this.botoes.forEach((um, i) => {
      um.disabled = this.emReprise;
      um.onpointermove = um.onfocus = () => this.marcar(i);
    });
    this.marcar(0);
    preencher(this.recusa);
    const { com: autor, texto } = conversa;
    return [
      desenharFala(this.cena.arte, { autor, titulo: autor.ficha.nome, texto }),
      this.recusa,
      criar('div', 'respostas', ...this.botoes),
    ];
  }

  private marcar(qual: number): void {
    this.marcada = qual;
    this.botoes.forEach((um, i) => um.classList.toggle('marcada', i === qual && !um.disabled));
  }

  private get emReprise(): boolean {
    return document.body.dataset.tela === 'reprise';
  }

  private reposicionar(): void {
    this.medidas = '';
    if (!this.caixa.hidden) this.posicionar();
  }

  private posicionar(): Lugar['lado'] {
    const { caixa } = this;
    const { conversa } = this.partida.jogo;
    const palco = regiao('palco').getBoundingClientRect();
    caixa.style.setProperty('--meio', `${palco.left + palco.width / 2}px`);
    caixa.style.setProperty('--palco', `${palco.width}px`);
    // Só uma conversa pode tapar os botões: com um recado, ou na reprise, eles continuam valendo.
    const diario = regiao('mensagens').getBoundingClientRect();
    const fundo = diario.top >= palco.bottom ? diario.bottom + MARGEM : palco.bottom;
    const limite =
      conversa && !this.emReprise
        ? { top: 0, bottom: innerHeight }
        : { top: palco.top, bottom: fundo };
    const miolo = caixa.querySelector('.miolo');
    const escondido = miolo ? miolo.scrollHeight - miolo.clientHeight : 0;
    const { lado, top, alturaMaxima } = acomodar(
      caixa.offsetHeight + escondido,
      { heroi: this.trechoDoHeroi(), palco: encolher(palco), limite: encolher(limite) },
      this.lado,
    );
    // Presa pela borda de fora, ela continua no lugar se o texto mudar de tamanho, como quando a fonte chega.
    caixa.style.top = lado === 'acima' ? `${Math.round(top)}px` : '';
    caixa.style.bottom = lado === 'abaixo' ? `${innerHeight - limite.bottom + MARGEM}px` : '';
    caixa.style.maxHeight = `${Math.floor(alturaMaxima)}px`;
    return lado;
  }

  /** A altura em que estão o herói e quem fala ao lado dele, com meia casa de folga. */
  private trechoDoHeroi(): Trecho {
    const { heroi, conversa } = this.partida.jogo;
    const { canvas } = this.cena.motor.engine;
    const tela = canvas.getBoundingClientRect();
    const naTela = (linha: number): number =>
      tela.top + tela.height * (0.5 + (linha * LADO - this.cena.camera.y) / canvas.height);
    const outro = (conversa?.com ?? this.recados.atuais.at(-1)?.autor)?.posicao;
    const linhas = [heroi.posicao.y];
    if (outro && distancia(outro, heroi.posicao) === 1) linhas.push(outro.y);
    return { top: naTela(Math.min(...linhas) - 0.5), bottom: naTela(Math.max(...linhas) + 1.5) };
  }
}

function encolher({ top, bottom }: Trecho): Trecho {
  return { top: top + MARGEM, bottom: bottom - MARGEM };
}
