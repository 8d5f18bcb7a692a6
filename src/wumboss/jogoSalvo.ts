import { ContainerModule, type Container, type ContainerModuleLoadOptions } from 'inversify';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import { Conferente } from '../../controller/wumboss/salvamento/Conferente';
import type { JogoSalvo } from '../../controller/wumboss/salvamento/JogoSalvo';
import {
  retomarPartida,
  salvarPartida,
  TESTEMUNHA,
  type Testemunha,
} from '../../controller/wumboss/salvamento/partidaSalva';
import type { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import {
  SalvamentoAutomatico,
  type PedidoDeSalvamento,
} from '../../controller/wumboss/salvamento/SalvamentoAutomatico';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { Partida } from '../../model/nucleo/Partida';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { porEstaticos } from '../../model/wumboss/memoria/estaticos';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { Repertorio } from '../../model/wumboss/Repertorio';
import { LinhaDoTempo } from '../../model/wumboss/retratos/LinhaDoTempo';
import { Origem } from '../../model/wumboss/retratos/Origem';
import { jogoEmBranco } from '../../model/wumboss/retratos/restaurar';
import { Submundo } from '../../model/wumboss/Submundo';
import type { Mesa } from '../Mesa';
import { CATALOGO, OBSERVADOR, OPCOES } from '../tokens';
import { MesaSemTela } from './MesaSemTela';
import { TODOS_OS_MODOS } from './Modo';

/** Um jogo salvo já conferido, pronto para ir a uma mesa. */
export interface JogoAberto {
  /** As opções com que a partida começou. Sozinhas, servem para recomeçá-la. */
  readonly opcoes: OpcoesDaPartida;
  /** Faz a mesa começar do ponto salvo ou, em uma reprise, como a original começou. */
  readonly modulo: ContainerModule;
}

/** O texto do arquivo de uma partida. */
export function salvarJogo(mesa: Mesa<Submundo>): string {
  return salvarPartida(mesa.partida, mesa.obter(Origem), opcoesDe(mesa.ajustes));
}

/** Confere o texto de um jogo salvo, e prepara o que faz uma mesa continuá-lo. */
export function abrirJogoSalvo(raiz: Container, texto: string): JogoAberto {
  const conferente = criarConferente(raiz);
  const salvo = conferente.ler(texto);
  const modulo = new ContainerModule(({ rebind }) => {
    rebind(Submundo).toResolvedValue(jogoEmBranco, [
      CATALOGO,
      Sorteio,
      FabricaDeEntidade,
      Repertorio,
    ]);
    rebind(Partida).toDynamicValue((mesa) => {
      const testemunhas = mesa.getAll<Testemunha>(TESTEMUNHA, { optional: true });
      return retomarPartida(mesa.get(Submundo), mesa.get(Origem), salvo, testemunhas);
    });
  });
  return { opcoes: conferente.opcoesDe(salvo), modulo };
}

/** Prepara a reprise de uma mesa, ou do texto de um jogo salvo. Ela não vale recorde. */
export function prepararReprise(
  raiz: Container,
  fonte: Mesa<Submundo> | string,
): JogoAberto & { comandos: readonly string[] } {
  const conferente = criarConferente(raiz);
  const salvo = conferente.ler(typeof fonte === 'string' ? fonte : salvarJogo(fonte));
  const modulo = new ContainerModule((ligacoes) => {
    comecarComo(salvo, ligacoes);
    const marcar = (partida: Partida): unknown => partida.ajudas.add('reprise');
    ligacoes.bind(OBSERVADOR).toResolvedValue(marcar, [Partida]);
  });
  return { opcoes: salvo.opcoes, modulo, comandos: conferente.comandosDaReprise(salvo) };
}

/** Faz a mesa gravar a partida depois de cada jogada. */
export function moduloDeSalvamento(
  guardadas: PartidasGuardadas,
  pedido: PedidoDeSalvamento = {},
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(OBSERVADOR).toDynamicValue(({ get }) => {
      const partida = get<Partida<Submundo>>(Partida);
      const comeco = { ...get(Origem).comeco, opcoes: get<OpcoesDaPartida>(OPCOES) };
      return new SalvamentoAutomatico(partida, get(LinhaDoTempo), comeco, guardadas, pedido);
    });
  });
}

function criarConferente(raiz: Container): Conferente {
  return new Conferente(raiz.get(CATALOGO), TODOS_OS_MODOS, (salvo) => {
    const modulo = new ContainerModule((ligacoes) => comecarComo(salvo, ligacoes));
    const mesa = new MesaSemTela(raiz, salvo.opcoes, modulo);
    return { jogo: mesa.partida.jogo, origem: mesa.obter(Origem) };
  });
}

/** Faz a mesa começar como o jogo salvo começou, com os campos `static` que havia então. */
function comecarComo(salvo: JogoSalvo, { rebind }: ContainerModuleLoadOptions): void {
  // O sorteio é a primeira coisa que uma partida cria.
  rebind(Sorteio).toResolvedValue(
    (catalogo: Catalogo<Peca>) => {
      porEstaticos(catalogo, salvo.estaticos ?? {});
      return new Sorteio(salvo.opcoes.semente);
    },
    [CATALOGO],
  );
}
