import { inject, injectable, multiInject } from 'inversify';
import { ENVIAR, FERRAMENTA, type Enviar } from '../../tokens';
import { botao, comAtributos, criar, preencher, regiao } from './dom';
import { icone, type NomeDoIcone } from './icones';
import { nomeDaTecla, tecla as desenharTecla } from './teclas';

/** Um botão da barra. */
export interface Ferramenta {
  /** O nome do botão. */
  readonly nome: string;
  /** O texto que ele envia. */
  readonly comando: string;
  /** O desenho. */
  readonly icone: NomeDoIcone;
  /** A tecla que faz o mesmo: o código de fábrica, como `KeyZ`, ou o nome de uma que não se troca. */
  readonly tecla?: string;
  /** Para um botão que não se pode tocar sem querer: chama `seguir` se quem joga confirmar. */
  readonly confirmar?: (seguir: () => void) => void;
}

/** Os botões para quem joga com o mouse ou com o dedo. Cada um envia um comando. */
@injectable()
export class BarraDeFerramentas {
  /**
   * @param ferramentas - Os botões, em ordem.
   * @param enviar - Por onde saem os comandos.
   */
  constructor(
    @multiInject(FERRAMENTA) ferramentas: readonly Ferramenta[],
    @inject(ENVIAR) private readonly enviar: Enviar,
  ) {
    this.desenhar(ferramentas);
  }

  private desenhar(ferramentas: readonly Ferramenta[]): void {
    const botoes = ferramentas.map(({ comando, confirmar = (seguir) => seguir() }) =>
      comAtributos(
        botao('botao ferramenta', () => confirmar(() => this.enviar(comando))),
        { 'data-comando': comando },
      ),
    );
    preencher(regiao('ferramentas'), ...botoes);
    ferramentas.forEach(pintarFerramenta);
  }
}

/** Põe o nome e o desenho no botão que envia este comando, se ele estiver na barra. */
export function pintarFerramenta({ nome, comando, icone: desenho, tecla }: Ferramenta): void {
  const elemento = regiao('ferramentas').querySelector(`[data-comando="${comando}"]`);
  // Trocar o miolo de um botão no meio de um clique faria o clique se perder.
  if (!elemento || elemento.getAttribute('aria-label') === nome) return;
  preencher(elemento, icone(desenho), criar('span', '', nome), tecla && desenharTecla(tecla));
  comAtributos(elemento, {
    'aria-label': nome,
    title: tecla ? `${nome} (${nomeDaTecla(tecla)})` : nome,
  });
}
