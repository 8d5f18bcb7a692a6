/** Uma pergunta, como a escreve quem aprende, e as páginas do site que a respondem. */
export type Pergunta = readonly [pergunta: string, ...paginas: string[]];

export const PERGUNTAS: readonly Pergunta[] = [
  ['novo item', 'manual/entidades'],
  ['como criar um item novo', 'manual/entidades'],
  ['como faço meu próprio monstro?', 'manual/entidades', 'manual/laboratorio', 'tutorial/23'],
  ['como salvo o jogo', 'manual/jogar', 'manual/jogo-salvo'],
  ['quero mudar as teclas', 'manual/controles'],
  ['o que é herança', 'tutorial/09', 'manual/glossario'],
  ['o que e polimorfismo', 'tutorial/14', 'manual/glossario'],
  ['como desenhar o sprite do meu inimigo', 'manual/sprites', 'manual/laboratorio'],
  ['como fazer uma sala nova', 'manual/salas', 'manual/editor-de-mapas'],
  ['da pra jogar no celular?', 'manual/controles'],
  ['quanto de dano a espada dá', 'manual/regras'],
  ['como instalo no meu computador', 'manual/instalacao', 'tutorial/00'],
  ['perdi meu progresso', 'manual/pessoas', 'manual/progresso'],
  ['inimigos que roubam itens', 'manual/receitas'],
  ['como atirar flechas', 'manual/jogar', 'manual/regras', 'tutorial/13'],
  ['pra que serve o construtor', 'tutorial/05', 'manual/glossario'],
  ['mandar meu mapa pra um amigo', 'manual/editor-de-mapas'],
  ['como fazer o goblin perseguir o heroi', 'tutorial/06'],
  ['como escrever testes', 'manual/testar'],
  ['teletrasporte', 'manual/receitas'],
];
