// O que `import { … } from 'wumboss'` oferece. Tudo o que sai daqui fica prometido para sempre: a
// lista está em test/biblioteca/api.txt.
export { criarCatalogo, criarPartida } from './wumboss/criarPartida';

export { Interpretador } from '../controller/Interpretador';
export type { Verbo } from '../controller/Verbo';
export type { PartidaAberta, PedidoDePartida } from '../controller/wumboss/PartidaAberta';

export { distancia, vizinhas } from '../model/grade/posicoes';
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

export { Arma } from '../model/wumboss/Arma';
export { Criatura } from '../model/wumboss/Criatura';
export { Efeito } from '../model/wumboss/Efeito';
export { Heroi } from '../model/wumboss/entidades/herois/Heroi';
export type { EventosDoSubmundo } from '../model/wumboss/EventosDoSubmundo';
export { Inimigo } from '../model/wumboss/Inimigo';
export { Item } from '../model/wumboss/Item';
export type { Peca } from '../model/wumboss/Peca';
export { casaDeFuga } from '../model/wumboss/regras/fuga';
export type { Sala } from '../model/wumboss/Sala';
export type { Submundo } from '../model/wumboss/Submundo';
export { Terreno } from '../model/wumboss/Terreno';
