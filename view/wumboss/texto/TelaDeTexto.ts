import { inject, injectable } from 'inversify';
import type { Conversa } from '../../../model/wumboss/Conversa';
import { PARTIDA } from '../../tokens';
import type { Cor } from '../../comum/texto/cores';
import type { PartidaObservada } from '../PartidaObservada';
import { lembrarConversa } from './descreverConversa';
import { descreverHeroi, estadoDoPacifico, intencao } from './descreverEntidades';
import { desenharMapa } from './desenharMapa';
import { Guia } from './Guia';
import { IMPRESSORA, type Impressora } from '../../comum/texto/Impressora';
import { narrarPartida, type Tom } from './narrarPartida';
import { quebrarLinhas } from '../../comum/texto/quebrarLinhas';

const COR_DO_TOM: Readonly<Record<Tom, Cor>> = {
  neutro: 'normal',
  bom: 'verde',
  ruim: 'vermelho',
  perigo: 'amarelo',
  recusa: 'normal',
};

/** O jogo em letras. Observa a mesma partida que a cena do navegador, e nenhuma sabe da outra. */
@injectable()
export class TelaDeTexto {
  private mensagens: string[] = [];
  private desatualizada = false;
  private ultimaFala: Conversa | undefined;
  private readonly guia: Guia;

  /**
   * @param partida - O que ela observa.
   * @param impressora - Onde ela escreve.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(IMPRESSORA) private readonly impressora: Impressora,
  ) {
    this.guia = new Guia(partida);
    partida.observar('mudou', () => (this.desatualizada = true));
    partida.observar('falou', (fala) => (this.ultimaFala = fala));
    partida.observar('restaurou', () => (this.ultimaFala = undefined));
    narrarPartida(partida, (texto, tom) => {
      if (tom === 'recusa') impressora.reclamar(texto);
      else this.mensagens.push(this.frase(texto, COR_DO_TOM[tom]));
    });
    partida.observar('terminou', ({ situacao }) => {
      const final = situacao === 'vitoria' ? partida.jogo.caverna.enredo?.final : undefined;
      for (const paragrafo of final ?? []) this.mensagens.push('', this.frase(paragrafo));
    });
  }

  /**
   * Escreve o que houve desde a última vez. Um comando pode valer vários turnos, e um mapa só
   * basta; as mensagens vêm por último, perto de onde se digita.
   */
  mostrar(): void {
    const linhas = this.impressora.semMapa?.()
      ? [...this.mensagens, ...this.guia.contarNovidades().map((frase) => this.frase(frase))]
      : [...(this.desatualizada ? this.quadro() : []), ...this.mensagens];
    linhas.push(...this.perguntaNoAr());
    this.desatualizada = false;
    this.mensagens = [];
    if (linhas.length > 0) this.impressora.escrever(linhas.join('\n'));
  }

  /** Depois de desfazer, ou de continuar um jogo salvo, pode haver uma pergunta que ninguém ouviu. */
  private perguntaNoAr(): string[] {
    const { conversa } = this.partida.jogo;
    if (!conversa || conversa === this.ultimaFala) return [];
    this.ultimaFala = conversa;
    return [this.frase(lembrarConversa(conversa, 'comandos').join('\n'))];
  }

  private quadro(): string[] {
    const { jogo } = this.partida;
    const { heroi, sala, turno, situacao } = jogo;
    const rumo = {
      jogando: `Objetivo: ${jogo.bussola.objetivo}`,
      vitoria: 'Você venceu. Digite "recomecar" ou "sair".',
      derrota: 'Você perdeu. Digite "desfazer", "recomecar" ou "sair".',
    };
    return [
      '',
      this.frase(`== ${sala.nome} (sala ${sala.numero}), turno ${turno} ==`, 'forte'),
      ...desenharMapa(jogo, this.impressora.pintar),
      this.frase(descreverHeroi(heroi), heroi.vida <= heroi.vidaMaxima / 3 ? 'vermelho' : 'forte'),
      this.frase(rumo[situacao], 'azul'),
      ...(situacao === 'jogando' ? [...this.inimigos(), ...this.aliados()] : []),
    ];
  }

  private inimigos(): string[] {
    const { jogo } = this.partida;
    return jogo.visao.inimigos
      .filter(({ oculto }) => !oculto)
      .map((inimigo) => {
        const { ficha, posicao, vida, vidaMaxima } = inimigo;
        const { danoCausado, danoSofrido } = jogo.prever(inimigo);
        const quem = `${ficha.nome} em (${posicao.x}, ${posicao.y})`;
        const troca = `Você tira ${danoCausado} e leva ${danoSofrido}.`;
        return this.frase(`- ${quem}: vida ${vida}/${vidaMaxima}, ${intencao(inimigo)}. ${troca}`);
      });
  }

  private aliados(): string[] {
    return this.partida.jogo.visao.personagens
      .filter(({ faccao, oculto }) => faccao === 'aliada' && !oculto)
      .map((aliado) => {
        const { x, y } = aliado.posicao;
        return this.frase(`- ${aliado.ficha.nome} em (${x}, ${y}): ${estadoDoPacifico(aliado)}.`);
      });
  }

  private frase(texto: string, cor: Cor = 'normal'): string {
    return this.impressora.pintar(quebrarLinhas(texto, this.impressora.largura), cor);
  }
}
