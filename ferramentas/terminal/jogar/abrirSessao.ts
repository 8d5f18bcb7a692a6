import { ContainerModule, type Container } from 'inversify';
import type { Pedido as PedidoDaMesa } from '../../../controller/fliperama/Ajustes';
import {
  SessaoDeTerminal,
  type TelaDeTerminal,
} from '../../../controller/terminal/SessaoDeTerminal';
import type { Jogo } from '../../../model/nucleo/Jogo';
import type { Cartucho } from '../../../src/fliperama/Cartucho';
import { Mesa } from '../../../src/Mesa';
import { IMPRESSORA, type Impressora } from '../../../view/comum/texto/Impressora';
import type { Pedido } from '../../../src/cli/Subcomando';
import {
  escrever,
  escreverComCores,
  pintorDe,
  type Canal,
  type Terminal,
} from '../../../src/cli/Terminal';
import { lerComandos } from './lerComandos';

/** Identifica a `TelaDeTerminal` de uma mesa. */
export const TELA = Symbol('TelaDeTerminal');

/** O que jogar no terminal. */
export interface Plano<J extends Jogo> {
  readonly raiz: Container;
  readonly cartucho: Cartucho<J>;
  readonly ajustes: PedidoDaMesa;
  /** Ensina a mesa a criar a {@link TELA}, que pode pedir a `IMPRESSORA`. */
  readonly tela: ContainerModule;
  /** O módulo de um jogo salvo, se a primeira mesa deve começar dele. */
  readonly retomada?: ContainerModule;
}

/** Monta a sessão e a primeira mesa, ainda sem escrever nada. */
export function abrirSessao<J extends Jogo>(
  { raiz, cartucho, ajustes, tela, retomada }: Plano<J>,
  pedido: Pedido,
  terminal: Terminal,
): SessaoDeTerminal<Mesa<J>> {
  return new SessaoDeTerminal<Mesa<J>>((sessao, primeira) => {
    const impressora: Impressora = {
      escrever: (texto) => escreverComCores(canalDoJogo(pedido, terminal), texto, terminal),
      reclamar: (motivo) => escrever(terminal.erros, sessao.situar(motivo)),
      pintar: pintorDe(terminal),
      semMapa: () => pedido.opcoes.has('sem-mapa'),
      get largura() {
        return terminal.saida.columns || undefined;
      },
    };
    const papel = new ContainerModule(({ bind }) => {
      bind(IMPRESSORA).toConstantValue(impressora);
    });
    const comeco = primeira && retomada ? [retomada] : [];
    const mesa = new Mesa(raiz, cartucho, ajustes, sessao, ...comeco, papel, tela);
    return { mesa, tela: mesa.obter<TelaDeTerminal>(TELA) };
  });
}

/** Entrega os comandos à sessão, até acabarem. Com `--json`, escreve o resumo no fim. */
export async function jogarAteSair<M extends Mesa>(
  sessao: SessaoDeTerminal<M>,
  resumir: (mesa: M) => object,
  pedido: Pedido,
  terminal: Terminal,
): Promise<void> {
  await lerComandos(terminal, canalDoJogo(pedido, terminal), sessao);
  if (pedido.opcoes.has('json')) escrever(terminal.saida, JSON.stringify(resumir(sessao.mesa)));
}

/** Com `--json`, a saída padrão fica reservada para ele. */
function canalDoJogo({ opcoes }: Pedido, { saida, erros }: Terminal): Canal {
  return opcoes.has('json') ? erros : saida;
}
