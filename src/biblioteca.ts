// O que `import { … } from 'wumboss'` oferece. Tudo o que sai daqui fica prometido para sempre: a
// lista está em test/biblioteca/api.txt.
export { criarCatalogo, criarPartida } from './wumboss/criarPartida';

export { Interpretador } from '../controller/Interpretador';
export type { Verbo } from '../controller/Verbo';
export type { PartidaAberta, PedidoDePartida } from '../controller/wumboss/PartidaAberta';

export { DIRECOES, type Direcao } from '../model/grade/Direcao';
export { direcaoEntre, distancia, mesmaPosicao, vizinha, vizinhas } from '../model/grade/posicoes';
export { Catalogo } from '../model/nucleo/Catalogo';
export type { Comando } from '../model/nucleo/Comando';
export { Entidade, type ClasseDeEntidade } from '../model/nucleo/Entidade';
export { ErroDoJogo } from '../model/nucleo/erros/ErroDoJogo';
export { JogadaRecusada } from '../model/nucleo/erros/JogadaRecusada';
export type { Ficha } from '../model/nucleo/Ficha';
export type { Resumo, Situacao } from '../model/nucleo/Jogo';
export type { Partida } from '../model/nucleo/Partida';
export type { Posicao } from '../model/nucleo/Posicao';
export type { Sorteio } from '../model/nucleo/Sorteio';

export { Acao } from '../model/wumboss/Acao';
export { Arma } from '../model/wumboss/Arma';
export type { Fala, Resposta } from '../model/wumboss/Conversa';
export { Criatura, type Faccao } from '../model/wumboss/Criatura';
export { Efeito } from '../model/wumboss/Efeito';
export { Heroi } from '../model/wumboss/entidades/herois/Heroi';
export type { EventosDoSubmundo } from '../model/wumboss/EventosDoSubmundo';
export { Habitante } from '../model/wumboss/Habitante';
export { Inimigo } from '../model/wumboss/Inimigo';
export { Item } from '../model/wumboss/Item';
export { ALVO, CASA, DIRECAO, escolha, ITEM, numero } from '../model/wumboss/parametros';
export type { Peca } from '../model/wumboss/Peca';
export { Personagem } from '../model/wumboss/Personagem';
export { casaDeFuga } from '../model/wumboss/regras/fuga';
export type { Sala } from '../model/wumboss/Sala';
export type { Submundo } from '../model/wumboss/Submundo';
export { Terreno } from '../model/wumboss/Terreno';
