/** O que as medidas enxergam de dentro de uma página. */
interface Sonda {
  /** Quando acabou o primeiro quadro em que uma imagem foi posta na tela, desde o pedido da página. */
  readonly primeiraImagem: Promise<number>;
  /** Quantos quadros a tela já recebeu. */
  readonly quadros: number;
  /** Espera o próximo quadro ser pintado, e diz que horas são. */
  depoisDoQuadro(): Promise<number>;
  /** O `data-turno` e o `data-situacao` da partida. */
  partida(): { turno: number; situacao?: string };
}

declare global {
  var sonda: Sonda;
}

/** Roda dentro da página, antes dos scripts dela. É igual para o jogo e para a página nua. */
export function instalarSonda(): void {
  // Uma mensagem mandada de dentro de um quadro só chega depois que ele foi pintado.
  const depoisDeste = () =>
    new Promise<number>((dar) => {
      const canal = new MessageChannel();
      canal.port1.onmessage = () => dar(performance.now());
      canal.port2.postMessage(0);
    });

  /** Avisa quando a tela da página recebe esta ordem, até o aviso responder `true`. */
  const espiar = (prototipo: object, metodo: string, avisar: () => unknown) => {
    const original = Reflect.get(prototipo, metodo);
    Reflect.set(prototipo, metodo, function (this: CanvasRenderingContext2D, ...tudo: unknown[]) {
      if (this.canvas.isConnected && avisar() === true) Reflect.set(prototipo, metodo, original);
      return original.apply(this, tudo);
    });
  };

  let quadros = 0;
  espiar(CanvasRenderingContext2D.prototype, 'clearRect', () => quadros++);
  espiar(WebGL2RenderingContext.prototype, 'clear', () => quadros++);

  globalThis.sonda = {
    primeiraImagem: new Promise((dar) => {
      const desenhou = () => (dar(depoisDeste()), true);
      espiar(CanvasRenderingContext2D.prototype, 'drawImage', desenhou);
      espiar(WebGL2RenderingContext.prototype, 'drawArraysInstanced', desenhou);
    }),
    get quadros() {
      return quadros;
    },
    depoisDoQuadro: () => new Promise(requestAnimationFrame).then(depoisDeste),
    partida() {
      const dados = document.querySelector<HTMLElement>('[data-turno]')?.dataset;
      return { turno: Number(dados?.turno), situacao: dados?.situacao };
    },
  };
}
