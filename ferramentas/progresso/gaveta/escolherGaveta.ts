import { wrap } from 'comlink';
import type { Gaveta } from './Gaveta';
import { gavetaDoNavegador } from './gavetaDoNavegador';

const TRANCADA: Gaveta = {
  listar: async () => undefined,
  ler: async () => undefined,
  trocar: async () => 'bloqueado',
  lerBilhetes: async () => ({}),
  deixarBilhete: async () => false,
};

/**
 * Em `file://`, o Firefox dá a cada página o seu próprio armazenamento, e o trabalho não passaria
 * de um capítulo a outro. Lá, quem guarda é sempre a mesma página, aberta em um quadro escondido.
 * @param tutorial - O endereço da pasta `tutorial/`, terminado em barra.
 * @param aoMudar - Chamado quando outra aba grava.
 */
export async function escolherGaveta(tutorial: string, aoMudar: () => void): Promise<Gaveta> {
  // No Chromium e nos seus parentes, todo arquivo vê o mesmo armazenamento.
  const separado = location.protocol === 'file:' && !navigator.userAgent.includes('Chrome/');
  return separado ? abrirQuadro(`${tutorial}gaveta.html`, aoMudar) : gavetaDoNavegador(aoMudar);
}

function abrirQuadro(src: string, aoMudar: () => void): Promise<Gaveta> {
  const quadro = Object.assign(document.createElement('iframe'), { src, hidden: true });
  quadro.dataset.gaveta = '';
  return new Promise<Gaveta>((entregar) => {
    addEventListener('message', ({ source, ports: [porta] }) => {
      if (source !== quadro.contentWindow) return;
      if (porta) entregar(wrap<Gaveta>(porta));
      else aoMudar();
    });
    // Se a pasta foi copiada pela metade, o quadro nunca responde.
    setTimeout(() => entregar(TRANCADA), 15_000);
    document.documentElement.append(quadro);
  });
}
