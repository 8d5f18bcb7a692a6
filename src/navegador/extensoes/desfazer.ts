import { Teclas } from '../../../controller/entrada/teclas/Teclas';
import { ORDEM } from '../../../controller/pagina/ordem';
import { confirmarAjuda } from '../../../controller/wumboss/pagina/confirmarAjuda';
import type { Extensao } from '../Extensao';

/** O botão e a tecla do comando `desfazer`, que também tiram o herói de uma derrota. */
export const instalar: Extensao = (pagina, { raiz, barra }) => {
  barra.push({
    nome: 'Desfazer',
    comando: 'desfazer',
    icone: 'desfazer',
    tecla: 'KeyZ',
    confirmar: confirmarAjuda(pagina, 'Desfazer a jogada'),
  });
  pagina.atalhos.push({ nome: 'Desfazer', comando: 'desfazer', teclas: ['KeyZ'] });
  pagina.menus.oferecer(['fim'], ORDEM.desfazer, ({ partida }) => {
    // Em um cartão, só as letras servem de atalho: as setas e o espaço já têm dono.
    const tecla = /^Key(.)$/.exec(raiz.get(Teclas).atual('KeyZ'))?.[1];
    const fazer = (): void => pagina.enviar('desfazer');
    return partida.jogo.situacao === 'derrota' && { rotulo: 'Desfazer', tecla, fazer };
  });
};
