// O script de gaveta.html, a página escondida que guarda o progresso por todas as outras.
import { expose } from 'comlink';
import { gavetaDoNavegador } from './gavetaDoNavegador';

// Em um servidor ela não tem serventia, e entregaria o progresso a qualquer site que a emoldurasse.
if (location.protocol === 'file:') {
  const { port1, port2 } = new MessageChannel();
  const gaveta = gavetaDoNavegador(() => parent.postMessage('mudou', '*'));
  expose(gaveta, port1);
  parent.postMessage('gaveta', '*', [port2]);
}
