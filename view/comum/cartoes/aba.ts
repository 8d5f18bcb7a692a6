import type { Acao } from './Cartao';
import { baixar, escolherArquivo } from '../dom/arquivos';

const TITULO = document.title;

/** A aba do navegador, como a página a enxerga: cumpre a interface `Aba`, de `controller/pagina/`. */
export const aba = {
  ensaio: window.parent !== window && location.hash === '#ensaio',
  escolherArquivo,
  baixar,

  get endereco(): string {
    return location.hash;
  },
  get oculta(): boolean {
    return document.hidden;
  },
  get voltarAoSite(): Acao | undefined {
    if (!/\/jogar\/(index\.html)?$/.test(location.pathname)) return undefined;
    const fazer = (): void => location.assign('../index.html');
    return { rotulo: 'Voltar ao site', discreta: true, fazer };
  },
  get bilhete(): unknown {
    return history.state as unknown;
  },
  set bilhete(bilhete: unknown) {
    history.replaceState(bilhete, '');
  },

  mostrar(tela: string, titulo = TITULO): void {
    document.body.dataset.tela = tela;
    document.title = titulo;
    document.querySelector('h1')?.replaceChildren(titulo);
  },
  anotarEndereco(trecho: string): void {
    history.replaceState(history.state, '', trecho);
  },
  irPara(trecho: string): void {
    location.hash = trecho;
  },
};

/** Avisa quando quem joga vai para outra aba ou outra janela, ou fica sem o controle de videogame. */
export function aoSeAfastar(ouvinte: () => void): void {
  for (const evento of ['blur', 'gamepaddisconnected']) window.addEventListener(evento, ouvinte);
  document.addEventListener('visibilitychange', () => document.hidden && ouvinte());
}

/** Entra na tela cheia, ou sai dela. A promessa é rejeitada se o navegador não deixar. */
export function inverterTelaCheia(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}
