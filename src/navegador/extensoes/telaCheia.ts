import type { Extensao } from '../Extensao';
import { moduloDoBotao } from '../moduloDoBotao';
import { moduloDoVerbo } from '../moduloDoVerbo';

/** O botão, a tecla e o comando da tela cheia, nos navegadores que a oferecem. */
export const instalar: Extensao = (pagina) => {
  if (!document.fullscreenEnabled) return;
  const inverter = (): void => {
    const troca = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    troca.catch(() =>
      pagina.cartoes.avisar('Sem tela cheia', 'O navegador não deixou. Tente a tecla F11.'),
    );
  };

  pagina.comuns.push(
    moduloDoVerbo({
      nome: 'tela',
      sinonimos: ['tela cheia'],
      descricao: 'entra na tela cheia, ou sai dela',
      executar: inverter,
    }),
    moduloDoBotao({ nome: 'Tela cheia', comando: 'tela', icone: 'tela', tecla: 'KeyT' }, 'KeyT'),
  );
  pagina.menus.oferecer(['titulo'], 81, () => ({
    rotulo: 'Tela cheia',
    discreta: true,
    fazer: inverter,
  }));
  // A página em tela cheia passa por cima até de um cartão aberto; reaberto, ele volta para a frente.
  document.addEventListener('fullscreenchange', () => pagina.cartoes.atualizar());
};
