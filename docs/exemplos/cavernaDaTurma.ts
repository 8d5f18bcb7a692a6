// Um botão a mais na tela de título
// Exemplo de src/navegador/Extensao
// Vai em src/navegador/extensoes/
import type { Extensao } from '../../src/navegador/Extensao';

/** Leva a turma inteira à mesma caverna. O 45 é o lugar no menu: veja os dos outros botões em `ORDEM`. */
export const instalar: Extensao = (pagina) => {
  pagina.menus.oferecer(['titulo'], 45, () => ({
    rotulo: 'Caverna da turma',
    fazer: () => pagina.visitar({ semente: 'turma-7', modo: 'classico' }),
  }));
};
