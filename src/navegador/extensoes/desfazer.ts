import type { Extensao } from '../Extensao';
import { moduloDoBotao } from '../moduloDoBotao';

/** O botão e a tecla do comando `desfazer`, que também tiram o herói de uma derrota. */
export const instalar: Extensao = ({ modulos, menus, cartoes }) => {
  modulos.push(
    moduloDoBotao({ nome: 'Desfazer', comando: 'desfazer', icone: 'desfazer', tecla: 'Z' }, 'KeyZ'),
  );
  menus.oferecer(['fim'], 25, (mesa) => {
    if (mesa.partida.jogo.situacao !== 'derrota') return undefined;
    const fazer = (): void => {
      cartoes.fecharTodos();
      mesa.enviar('desfazer');
    };
    return { rotulo: 'Desfazer', tecla: 'Z', fazer };
  });
};
