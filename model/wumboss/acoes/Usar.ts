import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Acao } from '../Acao';
import type { Item } from '../Item';
import type { Parametro } from '../Parametro';
import { ITEM } from '../parametros';
import type { Submundo } from '../Submundo';

/** Cada item diz se pede um alvo, e de que tipo. */
const ALVO_DO_ITEM: Parametro = {
  nome: 'ALVO',
  forma: 'alvo',
  opcional: true,
  resolver(argumentos, jogo, anteriores) {
    const { tipoDeAlvo, verbo, tipo, nomeComArtigo } = anteriores[0] as Item;
    if (!tipoDeAlvo && argumentos.length > 0) {
      throw new JogadaRecusada(`Não é preciso mirar para usar ${nomeComArtigo}.`);
    }
    if (tipoDeAlvo && argumentos.length === 0) {
      throw new JogadaRecusada(`Falta mirar: "${verbo} ${tipo} ${tipoDeAlvo.nome}".`);
    }
    return tipoDeAlvo?.resolver(argumentos, jogo, anteriores);
  },
  opcoes: (jogo, anteriores) =>
    (anteriores[0] as Item).tipoDeAlvo?.opcoes(jogo, anteriores) ?? [
      { rotulo: '', argumentos: [], valor: undefined },
    ],
};

/** Aciona um item da mochila. O que acontece, e quanto demora, é assunto do item. */
export class Usar extends Acao {
  readonly verbo: string = 'usar';
  readonly descricao: string = 'equipa, bebe ou aciona o item, mirando se ele pedir';
  override readonly parametros = [ITEM, ALVO_DO_ITEM];
  override readonly sinonimos: readonly string[] = ['inventory equip'];

  executar(jogo: Submundo, item: Item, alvo: unknown): void {
    const { verbo, tipo, nomeComArtigo } = item;
    if (!verbo) {
      throw new JogadaRecusada(`Não precisa: ${nomeComArtigo} já vale por estar na mochila.`);
    }
    if (this.verbo !== 'usar' && this.verbo !== verbo) {
      throw new JogadaRecusada(`Para usar ${nomeComArtigo}, digite "${verbo} ${tipo}".`);
    }
    const impedimento = jogo.impedimento(item);
    if (impedimento) throw new JogadaRecusada(impedimento);
    jogo.anunciar('usou', { item });
    jogo.vigia.tentar(item, 'usar', () => item.usar(jogo.heroi, jogo, alvo));
  }

  override turnosCom(item: Item): number {
    return item.turnosDeUso;
  }
}
