import 'reflect-metadata';
import { ContainerModule, type Container } from 'inversify';
import type { Ajustes, Pedido } from '../controller/fliperama/Ajustes';
import { InterpretadorDeJogadores } from '../controller/fliperama/InterpretadorDeJogadores';
import { conferirEscolhas } from '../controller/fliperama/OpcaoDoJogo';
import { Interpretador } from '../controller/Interpretador';
import { VERBO } from '../controller/tokens';
import type { Verbo } from '../controller/Verbo';
import type { Jogo } from '../model/nucleo/Jogo';
import { Partida } from '../model/nucleo/Partida';
import type { Cartucho } from './fliperama/Cartucho';

/** Confere o pedido, ou lança `ErroDeOpcao`, e tira do cartucho os módulos dessa partida. */
export function encaixar(
  cartucho: Cartucho,
  pedido: Pedido,
  raiz: Container,
): { ajustes: Ajustes; modulos: ContainerModule[] } {
  const pedidas = pedido.escolhas ?? {};
  const escolhas =
    cartucho.conferir?.(pedidas, raiz, pedido.mapa) ?? conferirEscolhas(cartucho.opcoes, pedidas);
  const ajustes = { ...pedido, escolhas };
  const criado = cartucho.criar(ajustes, raiz);
  return { ajustes, modulos: Array.isArray(criado) ? criado : [moduloDoJogo(criado, cartucho)] };
}

function moduloDoJogo(jogo: Jogo, { verbos = [], jogadores = 1 }: Cartucho): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Partida).toConstantValue(new Partida(jogo));
    for (const verbo of verbos) bind(VERBO).toConstantValue(verbo);
    bind(Interpretador).toResolvedValue(
      (todos: Verbo[]) => new InterpretadorDeJogadores(todos, jogadores),
      [{ serviceIdentifier: VERBO, isMultiple: true }],
    );
  });
}
