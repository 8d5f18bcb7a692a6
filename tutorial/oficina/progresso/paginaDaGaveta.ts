// O script de gaveta.html, a página escondida que guarda o progresso por todas as outras.
import { expose } from 'comlink';
import { gavetaLocal } from './Gaveta';

// Em um servidor ela não tem serventia, e entregaria o progresso a qualquer site que a emoldurasse.
if (location.protocol === 'file:') {
  const { port1, port2 } = new MessageChannel();
  expose(
    gavetaLocal(() => localStorage),
    port1,
  );
  parent.postMessage('gaveta', '*', [port2]);
  addEventListener('storage', ({ key }) => parent.postMessage({ chave: key }, '*'));
}
