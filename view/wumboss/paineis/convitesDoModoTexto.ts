import { regiao } from '../../comum/dom/dom';
import { nomeDaTecla } from '../../comum/dom/teclas';

/** O que se diz a quem acaba de ligar o modo texto. */
export function ensinarTeclas(): string {
  const [O, E, N, F, I, C] = [...'OENFIC'].map((letra) => nomeDaTecla(`Key${letra}`));
  return (
    `Modo texto. As setas andam. Letras: ${O} descreve a sala; ${E} explora; ${N} lê o mapa; ` +
    `${F} ataca; ${I} lê a mochila; ${C} abre o console. Tab leva a um botão para cada coisa da sala.`
  );
}

/** Põe no palco, ou tira dele, o convite que só um leitor de tela lê. */
export function convidar(aparece: boolean): void {
  const convite = `Com leitor de tela, ligue o modo texto: tecla ${nomeDaTecla('KeyL')}.`;
  regiao('palco').setAttribute('aria-description', aparece ? convite : '');
}
