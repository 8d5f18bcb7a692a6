// O jogo em palavras, reunido para os painéis e para o terminal.
export {
  descreverHeroi,
  descreverMochila,
  intencao,
  nomeDoItem,
  objetivo,
  PASSOS,
  rotaDeFuga,
} from './descreverEntidades';
export { descreverSala } from './descreverSala';
