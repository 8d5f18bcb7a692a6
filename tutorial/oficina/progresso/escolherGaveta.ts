import { wrap } from 'comlink';
import { gavetaLocal, PREFIXO, SONDA, type Gaveta } from './Gaveta';

const TRANCADA: Gaveta = { ler: async () => undefined, trocar: async () => 'bloqueado' };

/** A gaveta desta página. */
export interface Escolha {
  readonly gaveta: Gaveta;
  /** Uma gravação pedida na hora de sair da página ainda dá tempo de acontecer. */
  readonly imediata: boolean;
}

/**
 * Em `file://`, o Firefox dá a cada página o seu próprio `localStorage`, e o trabalho não passaria
 * de um capítulo a outro. Lá, quem guarda é sempre a mesma página, aberta em um quadro escondido.
 * @param aoMudar - Chamado quando outra aba grava.
 */
export async function escolherGaveta(tutorial: string, aoMudar: () => void): Promise<Escolha> {
  const avisar = (chave: string | null): void => {
    if (chave === null || (chave.startsWith(PREFIXO) && chave !== PREFIXO + SONDA)) aoMudar();
  };
  // No Chromium e nos seus parentes, todo arquivo vê o mesmo armazenamento.
  if (location.protocol === 'file:' && !navigator.userAgent.includes('Chrome/')) {
    return { gaveta: await abrirQuadro(`${tutorial}gaveta.html`, avisar), imediata: false };
  }
  addEventListener('storage', ({ key }) => avisar(key));
  return { gaveta: gavetaLocal(() => localStorage), imediata: true };
}

function abrirQuadro(src: string, avisar: (chave: string | null) => void): Promise<Gaveta> {
  const quadro = Object.assign(document.createElement('iframe'), { src, hidden: true });
  quadro.dataset.gaveta = '';
  return new Promise<Gaveta>((entregar) => {
    addEventListener('message', ({ source, data, ports: [porta] }) => {
      if (source !== quadro.contentWindow) return;
      if (porta) entregar(wrap<Gaveta>(porta));
      else avisar(data.chave);
    });
    // Se a pasta foi copiada pela metade, o quadro nunca responde.
    setTimeout(() => entregar(TRANCADA), 15_000);
    document.documentElement.append(quadro);
  });
}
