import 'reflect-metadata';
import { Container } from 'inversify';
import type { Catalogo } from '../model/nucleo/Catalogo';
import type { Peca } from '../model/wumboss/Peca';
import { CATALOGO, PLANTAS } from './tokens';
import { carregarCatalogo, carregarPlantas } from './wumboss/conteudo';

/**
 * O contêiner raiz guarda o que dura mais que uma partida.
 *
 * @param catalogo - As entidades do jogo. Se faltar, são as da pasta `entidades/`.
 */
export function criarRaiz(catalogo: Catalogo<Peca> = carregarCatalogo()): Container {
  const raiz = new Container({ defaultScope: 'Singleton' });
  raiz.bind(CATALOGO).toConstantValue(catalogo);
  raiz.bind(PLANTAS).toResolvedValue(carregarPlantas, [CATALOGO]);
  return raiz;
}
