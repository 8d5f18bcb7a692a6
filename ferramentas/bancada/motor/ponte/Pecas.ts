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
    const codigo = new Blob([await this.texto(peca)], { type: 'text/javascript' });
    return new Worker(URL.createObjectURL(codigo), { name: peca });
  }
}
