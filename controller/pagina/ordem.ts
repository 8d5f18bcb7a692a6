/**
 * O lugar de cada coisa nos menus: as de número menor aparecem antes. Uma extensão pode usar um
 * destes nomes, ou um número que caia entre dois deles.
 */
export const ORDEM = {
  // As frases.
  semente: 0,
  recorde: 1,

  // Os botões grandes.
  continuar: 10,
  revanche: 15,
  jogar: 20,
  aventuras: 22,
  desfazer: 25,
  outraPartida: 30,
  cavernaDoDia: 40,
  deixarAPartida: 44,

  // Os botões pequenos.
  mochila: 46,
  modoTexto: 49,
  comoJogar: 50,
  mapa: 51,
  bestiario: 52,
  recordes: 54,
  jogosSalvos: 56,
  salvar: 57,
  rever: 58,
  compartilhar: 60,
  abrirMapa: 70,
  teclas: 79,
  som: 80,
  telaCheia: 81,
  robo: 82,
  trocarDeMapa: 85,
  creditos: 89,
  telaDeTitulo: 90,
  outrosJogos: 95,
  site: 99,
} as const;
