import { Marcas } from '../../controller/fliperama/Marcas';
import type { Pagina } from '../navegador/Pagina';
import { usarTeclasDe } from '../navegador/trocarTeclas';
import type { Gabinete } from './Gabinete';
import { Maquina } from './Maquina';
import { mostrarEstante } from './mostrarEstante';

/** A parte da página que não é o Wumboss: a estante, ou um dos jogos em tempo real. */
export class Fliperama {
  /** O jogo que está na tela, se há um. */
  maquina: Maquina | undefined;
  private readonly marcas = new Marcas(() => localStorage);
  private readonly tituloDoWumboss = document.title;

  /** @param pagina - De quem a tela é tomada emprestada. */
  constructor(readonly pagina: Pagina) {
    pagina.eventos.on('titulo', () => this.desligar());
    pagina.eventos.on('comecou', () => this.desligar());
    pagina.eventos.on('cedeu', () => {
      if (this.maquina) usarTeclasDe(this.maquina.gabinete.cartucho.id, pagina);
    });
    pagina.cartoes.observar(() => this.maquina?.acompanharCartoes());
    // Ninguém deve perder uma partida enquanto olha para outra aba, ou para outra janela.
    window.addEventListener('blur', () => this.maquina?.pausar());
    document.addEventListener('visibilitychange', () => document.hidden && this.maquina?.pausar());
  }

  /** Mostra a estante. */
  abrirEstante(): void {
    this.desligar('Jogos');
    mostrarEstante(this.pagina);
  }

  /** Põe um jogo na tela, no lugar do que houver. Falta pedir a ele o título ou uma partida. */
  ligar(gabinete: Gabinete): Maquina {
    this.desligar(gabinete.cartucho.nome);
    this.maquina = new Maquina(gabinete, this.pagina, this.marcas);
    return this.maquina;
  }

  private desligar(titulo = this.tituloDoWumboss): void {
    this.maquina?.desligar();
    this.maquina = undefined;
    document.title = titulo;
    document.querySelector('h1')?.replaceChildren(titulo);
  }
}
