// O `prepare`: o único script que o npm roda ao instalar pelo git, e por isso é ele que constrói.
import { fileURLToPath } from 'node:url';
import { desfazerAtalhoGlobal, vaiVirarPacote } from './preparo.js';

if (vaiVirarPacote(process.env)) {
  desfazerAtalhoGlobal(fileURLToPath(new URL('../..', import.meta.url)), process.env);
  process.argv.splice(2, 0, 'empacotar');
  await import('./iniciar.js');
}
