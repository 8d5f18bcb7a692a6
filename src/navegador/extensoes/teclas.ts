import type { Extensao } from '../Extensao';
import { acoesDe, botaoDasTeclas, usarTeclasDe } from '../trocarTeclas';

/** A troca das teclas do Wumboss. Todo `Atalho` entra no cartão, também o de outra extensão. */
export const instalar: Extensao = (pagina) => {
  const usar = (): void => usarTeclasDe('wumboss', pagina);
  pagina.eventos.on('titulo', usar);
  pagina.eventos.on('comecou', usar);
  pagina.menus.oferecer(['titulo', 'pausa'], 79, () =>
    botaoDasTeclas(pagina, () => [
      ...acoesDe(...pagina.modulos, ...pagina.comuns),
      { nome: 'digitar um comando', teclas: ['KeyC'] },
    ]),
  );
};
