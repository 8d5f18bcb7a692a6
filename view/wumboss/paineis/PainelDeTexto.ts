import type { PartidaObservada } from '../PartidaObservada';
import { arredores, ondeEstou, situar } from '../texto/descreverSala';
import { descreverHeroi } from '../texto/descreverEntidades';
import { pontosDaSala, type Ponto } from '../texto/pontosDaSala';
import type { Enviar } from '../../tokens';
import { botao, comAtributos, criar, preencher, regiao } from '../../comum/dom/dom';
import { acolherOFoco } from '../../comum/dom/foco';
import './texto.css';

/** A sala em palavras, com um botão para cada coisa. Faz pelo teclado o que o clique faz na cena. */
export class PainelDeTexto {
  private readonly resumo = criar('p');
  private readonly lista = criar('ul');
  private readonly painel = comAtributos(criar('section', 'sala-em-texto painel'), {
    'aria-label': 'A sala em palavras',
  });
  private readonly linhas = new Map<string, HTMLElement>();

  /**
   * @param partida - O que mostrar.
   * @param enviar - Por onde sai o comando de cada botão.
   */
  constructor(
    private readonly partida: PartidaObservada,
    private readonly enviar: Enviar,
  ) {
    const explorar = botao('botao', () => enviar('explorar'), 'Explorar');
    const titulo = criar('h2', 'rotulo', 'A sala em palavras');
    preencher(this.painel, titulo, this.resumo, explorar, this.lista);
    regiao('aplicativo').after(this.painel);
    document.body.classList.add('em-texto');
    this.desenhar();
  }

  /** Põe o painel em dia. Os botões são reaproveitados, para quem está em um não perder o lugar. */
  desenhar(): void {
    const { jogo } = this.partida;
    const pontos = pontosDaSala(jogo);
    const tinhaOFoco = this.painel.contains(document.activeElement);
    preencher(this.resumo, `${ondeEstou(jogo)} ${descreverHeroi(jogo.heroi)} ${arredores(jogo)}`);
    for (const [chave, linha] of this.linhas) {
      if (pontos.some((ponto) => ponto.chave === chave)) continue;
      linha.remove();
      this.linhas.delete(chave);
    }
    for (const ponto of pontos) this.desenharPonto(ponto);
    if (tinhaOFoco) acolherOFoco();
  }

  /** Sai da página. */
  remover(): void {
    this.painel.remove();
    document.body.classList.remove('em-texto');
  }

  private desenharPonto(ponto: Ponto): void {
    const { chave, nome, posicao, inimigo, perigoso } = ponto;
    const { jogo } = this.partida;
    const linha = this.linhas.get(chave) ?? this.lista.appendChild(criar('li'));
    this.linhas.set(chave, linha);
    const texto = `${nome}: ${situar(ponto, jogo)}`;
    if (perigoso) return preencher(linha, texto);

    const ataca = inimigo?.podeSerAtacado && jogo.prever(inimigo).alcanca;
    const tecla = linha.querySelector('button') ?? linha.appendChild(criar('button'));
    tecla.onclick = () => this.enviar(`${ataca ? 'atacar' : 'ir'} ${posicao.x} ${posicao.y}`);
    preencher(tecla, criar('b', '', ataca ? 'Atacar' : 'Ir até'), ` ${texto}`);
  }
}
