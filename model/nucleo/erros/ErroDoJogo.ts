/**
 * A raiz da família de erros. Todo erro previsto é um destes, e a mensagem já vem pronta para ser
 * mostrada a quem joga: diz o que houve, onde e como resolver.
 */
export abstract class ErroDoJogo extends Error {}
