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

/** O script que entrega um texto a {@link Pecas}. */
export function scriptDaPeca(texto: string): string {
  return `document.currentScript.texto = ${JSON.stringify(texto)};\n`;
}

/** Traz as peças do motor, cada uma só quando é pedida. Em `file://`, só um script clássico consegue. */
export class Pecas {
  private readonly pedidas = new Map<Peca, Promise<string>>();

  /** @param pasta - O endereço de `oficina/`, com `/` no fim. */
  constructor(private readonly pasta: string) {}

  /** O texto de uma peça. Se ela não chega, o próximo pedido tenta de novo. */
  texto(peca: Peca): Promise<string> {
    const pedido = this.pedidas.get(peca) ?? this.carregar(peca);
    this.pedidas.set(peca, pedido);
    return pedido;
  }

  /** Um worker novo, que roda a peça. */
  async worker(peca: Peca): Promise<Worker> {
    const codigo = new Blob([await this.texto(peca)], { type: 'text/javascript' });
    return new Worker(URL.createObjectURL(codigo), { name: peca });
  }

  private carregar(peca: Peca): Promise<string> {
    const script: HTMLScriptElement & { texto?: string } = document.createElement('script');
    script.src = `${this.pasta}motor/${peca}.js`;
    script.charset = 'utf-8';
    return new Promise((entregar, falhar) => {
      script.onload = script.onerror = () => {
        script.remove();
        if (script.texto !== undefined) return entregar(script.texto);
        this.pedidas.delete(peca);
        const conselho = 'Confira a rede, ou se a pasta do tutorial foi copiada inteira.';
        falhar(new Error(`Não consegui carregar oficina/motor/${peca}.js. ${conselho}`));
      };
      document.head.append(script);
    });
  }
}
