import { ContainerModule } from 'inversify';
import { ORIGEM, type Origem } from '../../../controller/salvamento/Origem';
import { VERBO } from '../../../controller/tokens';
import { VerboDesfazer } from '../../../controller/verbos/VerboDesfazer';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import { VERSAO_DAS_REGRAS } from '../../../model/wumboss/retratos/refazer';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { OBSERVADOR } from '../../tokens';

/** Acrescenta a toda partida a linha do tempo e o comando `desfazer`. */
export const modulo = new ContainerModule(({ bind }) => {
  bind<Origem>(ORIGEM).toConstantValue({ regras: VERSAO_DAS_REGRAS });
  bind(LinhaDoTempo).toResolvedValue(
    (partida: PartidaDoSubmundo) => new LinhaDoTempo(partida),
    [Partida],
  );
  bind(OBSERVADOR).toService(LinhaDoTempo);
  bind(VERBO).to(VerboDesfazer);
});

/** Dispensa a linha do tempo, para quem joga aos milhares: o retrato é o que mais pesa em um turno. */
export const semDesfazer = new ContainerModule(({ rebind }) => {
  rebind<Pick<LinhaDoTempo, 'voltar'>>(LinhaDoTempo).toConstantValue({
    voltar() {
      throw new JogadaRecusada('Esta partida foi criada sem o comando "desfazer".');
    },
  });
});
