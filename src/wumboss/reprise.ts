import { ContainerModule, type Container } from 'inversify';
import { ORIGEM, type Origem } from '../../controller/salvamento/Origem';
import { escreverComando } from '../../model/nucleo/Comando';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { Partida } from '../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import { refazer, VERSAO_DAS_REGRAS } from '../../model/wumboss/retratos/refazer';
import { Mesa } from '../Mesa';
import { OBSERVADOR } from '../tokens';
import { abrirJogoSalvo, partidaSemTela } from './jogoSalvo';

/** O que é preciso para rever uma partida: `new Mesa(raiz, opcoes, sessao, modulo, ...telas)`. */
export interface Reprise {
  /** As opções da mesa em que rever. */
  readonly opcoes: OpcoesDaPartida;
  /** Marca a mesa como reprise, para que ela não valha recorde. */
  readonly modulo: ContainerModule;
  /** O que enviar a ela, um por vez. */
  readonly comandos: readonly string[];
}

const modulo = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).toResolvedValue((partida: Partida) => partida.ajudas.add('reprise'), [Partida]);
});

/**
 * Prepara a reprise de uma mesa, ou do texto de um jogo salvo. Antes, joga tudo às escondidas: se
 * hoje os mesmos comandos dão outro jogo, lança `ErroDeSalvamento` em vez de mostrar o que não houve.
 */
export function prepararReprise(raiz: Container, fonte: Mesa | string): Reprise {
  const mesa = typeof fonte === 'string' ? mesaDoArquivo(raiz, fonte) : fonte;
  const { opcoes, partida } = mesa;
  const { regras } = mesa.obter<Origem>(ORIGEM);
  if (mesa !== fonte) mesa.encerrar();

  if (regras !== VERSAO_DAS_REGRAS) {
    throw semReprise(
      `ela começou com a versão ${regras} das regras, e esta é a ${VERSAO_DAS_REGRAS}`,
    );
  }
  if (!refazer(partida, () => partidaSemTela(raiz, opcoes))) {
    throw semReprise('as salas ou as entidades mudaram, e os mesmos comandos dariam outro jogo');
  }
  const comandos = partida.historico.map(({ comando }) => escreverComando(comando));
  return { opcoes, modulo, comandos };
}

function mesaDoArquivo(raiz: Container, texto: string): Mesa {
  const aberto = abrirJogoSalvo(raiz, texto);
  return new Mesa(raiz, aberto.opcoes, { recomecar: () => {}, sair: () => {} }, aberto.modulo);
}

function semReprise(causa: string): ErroDeSalvamento {
  return new ErroDeSalvamento(
    'outras-regras',
    `Não dá para rever esta partida: ${causa}. O jogo salvo continua abrindo de onde parou.`,
  );
}
