import { ContainerModule, type Container, type ResolutionContext } from 'inversify';
import { VERBO } from '../../../controller/tokens';
import { VerboDesfazer } from '../../../controller/wumboss/verbos/VerboDesfazer';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Caverna } from '../../../model/wumboss/Caverna';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import { Origem } from '../../../model/wumboss/retratos/Origem';
import { Submundo, type PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { ENVIAR, type Enviar } from '../../../view/tokens';
import { CATALOGO, OBSERVADOR, OPCOES } from '../../tokens';
import { conteinerAvulso } from '../conteinerAvulso';

/** Acrescenta a toda partida a origem, a linha do tempo e o comando `desfazer`. */
export const modulo = new ContainerModule(({ bind, onActivation }) => {
  bind(Origem).toDynamicValue(
    (mesa) =>
      new Origem(
        mesa.get(CATALOGO),
        (jogo) => construirDeNovo(jogo, mesa),
        (jogo) => controleMudo(jogo, mesa),
      ),
  );
  // O sorteio é a primeira coisa que uma partida cria, e a origem tem de vir antes das entidades.
  onActivation(Sorteio, (mesa, sorteio) => mesa.get(Origem) && sorteio);
  bind(LinhaDoTempo).toResolvedValue(
    (partida: PartidaDoSubmundo, origem: Origem) => new LinhaDoTempo(partida, origem),
    [Partida, Origem],
  );
  bind(OBSERVADOR).toService(LinhaDoTempo);
  bind(VERBO).to(VerboDesfazer);
});

/** Dispensa a linha do tempo, para quem joga aos milhares: a marca é o que mais pesa em um turno. */
export const semDesfazer = new ContainerModule(({ rebind }) => {
  rebind<Pick<LinhaDoTempo, 'voltar' | 'flagrar'>>(LinhaDoTempo).toConstantValue({
    flagrar(tarefa) {
      tarefa();
      return false;
    },
    voltar() {
      throw new JogadaRecusada('Esta partida foi criada sem o comando "desfazer".');
    },
  });
});

/**
 * Pede outra caverna e outro herói aos mesmos módulos que montaram a mesa. O jogo, a fábrica e o
 * sorteio continuam sendo os mesmos objetos, porque há telas e entidades que os guardam.
 */
function construirDeNovo(jogo: Submundo, mesa: ResolutionContext): void {
  jogo.sorteio.estado = new Sorteio(mesa.get<OpcoesDaPartida>(OPCOES).semente).estado;
  jogo.fabrica.ultimoId = 0;
  const obra = remontar(jogo, mesa);
  obra.rebind(Submundo).toResolvedValue(
    (caverna: Caverna, heroi: Heroi) => {
      jogo.comecar(caverna, heroi);
      return jogo;
    },
    [Caverna, Heroi],
  );
  obra.get(Submundo);
}

/** Os mesmos verbos, sobre o mesmo jogo, mas em uma partida que ninguém observa. */
function controleMudo(jogo: Submundo, mesa: ResolutionContext): (texto: string) => void {
  const obra = remontar(jogo, mesa);
  obra.rebind(Submundo).toConstantValue(jogo);
  obra.rebind(Caverna).toConstantValue(jogo.caverna);
  obra.rebind(Heroi).toConstantValue(jogo.heroi);
  obra.rebind(Partida).toConstantValue(new Partida(jogo));
  return obra.get<Enviar>(ENVIAR);
}

function remontar(jogo: Submundo, mesa: ResolutionContext): Container {
  const obra = conteinerAvulso(mesa);
  obra.load(...mesa.getAll(ContainerModule));
  obra.rebind(Sorteio).toConstantValue(jogo.sorteio);
  obra.rebind(FabricaDeEntidade).toConstantValue(jogo.fabrica);
  return obra;
}
