import * as v from 'valibot';
import type { AbrirArmazenamento } from '../../armazenamento/Armazenamento';
import { comVersao } from '../../armazenamento/escritas';
import { Guardado } from '../../armazenamento/Guardado';
import type { Escolhas } from '../../fliperama/OpcaoDoJogo';
import type { JogoDoEndereco } from '../endereco';

const ESCRITA = comVersao(1, v.object({ escolhas: v.record(v.string(), v.string()) }));

/** As opções com que um jogo foi deixado. Cada combinação tem um recorde: sem elas, ele some de vista. */
export class UltimasEscolhas {
  private readonly guardado: Guardado<{ escolhas: Escolhas }>;

  /**
   * @param abrir - No navegador, `() => localStorage`.
   * @param jogo - De quem são as opções.
   */
  constructor(
    abrir: AbrirArmazenamento,
    private readonly jogo: JogoDoEndereco,
  ) {
    this.guardado = new Guardado(abrir, `wumboss:escolhas:${jogo.id}`, ESCRITA);
  }

  /** As que ainda existem: um mapa, por exemplo, pode ter saído da pasta. */
  ler(): Escolhas {
    const guardadas = this.guardado.ler()?.escolhas ?? {};
    return Object.fromEntries(
      this.jogo.opcoes.flatMap(({ id, valores }) =>
        valores.filter((valor) => valor.id === guardadas[id]).map((valor) => [id, valor.id]),
      ),
    );
  }

  /** Guarda estas para a próxima visita. */
  lembrar(escolhas: Escolhas): void {
    this.guardado.gravar({ escolhas });
  }
}
