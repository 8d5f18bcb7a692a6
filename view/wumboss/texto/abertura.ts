/** A história, para o começo de uma partida em texto. */
export const HISTORIA =
  'Você caiu em um poço do mundo do Wumpus e sobreviveu. Aqui embaixo há cavernas, e a única ' +
  'saída é guardada pelo Wumboss.';

/** O mínimo que é preciso saber para jogar digitando. */
export const CONTROLES = [
  'Digite um comando e tecle Enter. Andar contra um inimigo é atacá-lo.',
  '  norte, sul, leste, oeste    ir X Y    atacar X Y    esperar    equipar ITEM',
  '  olhar    explorar    mapa    mochila    ajuda (todos os comandos)    sair',
].join('\n');
