import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Mesa } from '../../Mesa';
import { salvarJogo } from '../../wumboss/jogoSalvo';
import { prepararReprise } from '../../wumboss/reprise';
import type { Pagina } from '../Pagina';
import { tentar } from './arquivoDoJogo';
import type { JogosSalvos } from './JogosSalvos';
import { Projetor } from './Projetor';

/** Põe nos menus o botão de rever a partida. Depois da reprise, ela volta como estava. */
export function oferecerReprise(pagina: Pagina, salvos: JogosSalvos): void {
  const rever = (mesa: Mesa<Submundo>): void => {
    const reprise = prepararReprise(pagina.raiz, mesa);
    const texto = salvarJogo(mesa);
    const vaga = reservarVaga(salvos);
    new Projetor(pagina, reprise, () => salvos.abrir(texto, vaga));
  };
  pagina.menus.oferecer(['pausa', 'fim'], 58, (mesa) => {
    if (mesa.partida.historico.length === 0) return undefined;
    const fazer = (): void => tentar(pagina.cartoes, 'Sem reprise', () => rever(mesa));
    return { rotulo: 'Rever', discreta: true, fazer };
  });
}

/** Ler a vaga agora é o que permite notar, na volta, se outra aba gravou nela nesse meio-tempo. */
function reservarVaga({ vaga, guardadas }: JogosSalvos): string | undefined {
  try {
    if (vaga) guardadas.ler(vaga);
    return vaga;
  } catch (erro) {
    if (erro instanceof ErroDeSalvamento) return undefined;
    throw erro;
  }
}
