import type { Submundo } from '../../../model/wumboss/Submundo';
import { Arte } from '../../../view/comum/arte/Arte';
import type { Acao } from '../../../view/comum/cartoes/Cartao';
import { cartaoDaMochila } from '../../../view/wumboss/cartoes/cartaoDaMochila';
import type { Mesa } from '../../Mesa';
import type { Extensao } from '../Extensao';
import { moduloDoVerbo } from '../moduloDoVerbo';

/** O cartão da mochila. No celular, ele e o comando `olhar` ganham lugar no menu. */
export const instalar: Extensao = ({ raiz, cartoes, menus, eventos, modulos }) => {
  let mesa: Mesa<Submundo> | undefined;
  eventos.on('comecou', (nova) => (mesa = nova));
  eventos.on('encerrou', () => (mesa = undefined));

  const enviar = (texto: string): void => {
    cartoes.fecharTodos();
    mesa?.enviar(texto);
  };
  const abrir = (): void => {
    const heroi = mesa?.partida.jogo.heroi;
    if (heroi) cartoes.abrir(() => cartaoDaMochila(raiz.get(Arte), heroi, enviar, cartoes.voltar));
  };
  modulos.push(
    moduloDoVerbo({ nome: 'itens', descricao: 'abre o cartão da mochila', executar: abrir }),
  );

  const paraODedo = (rotulo: string, fazer: () => void) => (): Acao | false =>
    matchMedia('(any-pointer: coarse)').matches && { rotulo, fazer, discreta: true };
  menus.oferecer(['pausa'], 45, paraODedo('Mochila', abrir));
  menus.oferecer(
    ['pausa'],
    46,
    paraODedo('Olhar em volta', () => enviar('olhar')),
  );
};
