import type { Extensao } from '../Extensao';
import { moduloDoBotao } from '../moduloDoBotao';

/** O botão e a tecla do comando `dica`. */
export const instalar: Extensao = (pagina) => {
  pagina.modulos.push(
    moduloDoBotao({ nome: 'Dica', comando: 'dica', icone: 'dica', tecla: 'KeyH' }, 'KeyH'),
  );
};
