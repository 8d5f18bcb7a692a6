import { confirmarAjuda } from '../../../controller/wumboss/pagina/confirmarAjuda';
import type { Extensao } from '../Extensao';

/** O botão e a tecla do comando `dica`. */
export const instalar: Extensao = (pagina, { barra }) => {
  barra.push({
    nome: 'Dica',
    comando: 'dica',
    icone: 'dica',
    tecla: 'KeyH',
    confirmar: confirmarAjuda(pagina, 'Pedir uma dica'),
  });
  pagina.atalhos.push({ nome: 'Dica', comando: 'dica', teclas: ['KeyH'] });
};
