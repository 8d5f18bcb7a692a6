import { Teclas } from '../../../controller/entrada/teclas/Teclas';
import type { Extensao } from '../Extensao';
import { moduloDoBotao } from '../moduloDoBotao';

/** O botão e a tecla do comando `desfazer`, que também tiram o herói de uma derrota. */
export const instalar: Extensao = ({ raiz, modulos, menus, cartoes }) => {
  modulos.push(
    moduloDoBotao(
      { nome: 'Desfazer', comando: 'desfazer', icone: 'desfazer', tecla: 'KeyZ' },
      'KeyZ',
    ),
  );
  menus.oferecer(['fim'], 25, (mesa) => {
    if (mesa.partida.jogo.situacao !== 'derrota') return undefined;
    const fazer = (): void => {
      cartoes.fecharTodos();
      mesa.enviar('desfazer');
    };
    // Em um cartão, só as letras servem de atalho: as setas e o espaço já têm dono.
    const letra = /^Key(.)$/.exec(raiz.get(Teclas).atual('KeyZ'))?.[1];
    return { rotulo: 'Desfazer', tecla: letra, fazer };
  });
};
