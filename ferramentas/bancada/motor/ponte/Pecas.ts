import { carregarScript } from '../../projeto/textoEmScript';

/** Os scripts de `oficina/motor/`. Cada um só entrega um texto, que é código, JSON ou HTML. */
export type Peca =
  | 'typescript'
  | 'tradutor'
  | 'consultor'
  | 'bibliotecas'
  | 'quadro'
  | 'testes'
  | 'avulso'
  | 'licencas';

/**
 * Para nascer, um worker precisa que a página esteja livre; para receber uma mensagem, não. Por isso
 * ele nasce vazio, enquanto a peça ainda vem, e depois a roda mesmo que a página esteja ocupada.
 */
const PARTIDA = 'onmessage = ({ data }) => { onmessage = null; (0, eval)(data); };';

/** Traz as peças do motor, cada uma só quando é pedida. */
export class Pecas {
  private readonly pedidas = new Map<Peca, Promise<string>>();

  /** @param pasta - O endereço de `oficina/`, com `/` no fim. */
  constructor(private readonly pasta: string) {}

  /** O texto de uma peça. Se ela não chega, o próximo pedido tenta de novo. */
  texto(peca: Peca): Promise<string> {
    const pedido = this.pedidas.get(peca) ?? carregarScript(`${this.pasta}motor/${peca}.js`);
    pedido.catch(() => this.pedidas.delete(peca));
    this.pedidas.set(peca, pedido);
    return pedido;
  }

  /** Um worker novo, que roda a peça. */
  async worker(peca: Peca): Promise<Worker> {
    const partida = new Blob([PARTIDA], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(partida), { name: peca });
    try {
      worker.postMessage(await this.texto(peca));
      return worker;
    } catch (erro) {
      worker.terminate();
      throw erro;
    }
  }
}
