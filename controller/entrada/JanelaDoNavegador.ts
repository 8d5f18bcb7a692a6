import type { Janela } from './Janela';

/** Separa as teclas que são do jogo das que são do navegador, de um campo ou de um botão. */
export class JanelaDoNavegador implements Janela {
  ouvirTeclas(ouvinte: (evento: KeyboardEvent) => void): () => void {
    const filtrar = (evento: KeyboardEvent): void => {
      if (ehDoJogo(evento)) ouvinte(evento);
    };
    window.addEventListener('keydown', filtrar);
    return () => window.removeEventListener('keydown', filtrar);
  }
}

function ehDoJogo(evento: KeyboardEvent): boolean {
  if (evento.ctrlKey || evento.altKey || evento.metaKey || evento.defaultPrevented) return false;
  if (document.querySelector('dialog[open]')) return false;

  const foco = evento.target instanceof Element ? evento.target : document.body;
  if (foco.matches('[type="range"]')) return !evento.key.startsWith('Arrow');
  if (foco.matches('input, textarea, select')) return false;
  if (foco.matches('button, a')) return evento.key !== 'Enter' && evento.key !== ' ';
  // Quem chegou com Tab a um texto comprido precisa das setas para rolá-lo.
  return !(foco.matches('[role="log"]') && evento.key.startsWith('Arrow'));
}
