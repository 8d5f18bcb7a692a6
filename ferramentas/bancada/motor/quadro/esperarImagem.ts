const MAIS_QUADROS = 30;
/** Fora da vista, o navegador não desenha, e a espera por um quadro nunca terminaria. */
const QUADRO_MAIS_LONGO = 100;

/**
 * Passa a observar os desenhos do jogo.
 * @returns Uma função que espera a primeira imagem: algo pintado em uma tela que está na página,
 * ou um jogo que parou de pedir quadros.
 */
export function observarImagem(): () => Promise<void> {
  const pedirQuadro = requestAnimationFrame.bind(window);
  let pintou = false;
  let pediu = false;

  const desfazer = [
    espiar(window, 'requestAnimationFrame', () => (pediu = true)),
    ...[
      [CanvasRenderingContext2D.prototype, 'drawImage'] as const,
      [window.WebGL2RenderingContext?.prototype ?? {}, 'drawElements'] as const,
      [window.WebGL2RenderingContext?.prototype ?? {}, 'drawArraysInstanced'] as const,
    ].map(([prototipo, metodo]) =>
      espiar(prototipo, metodo, (pincel) => (pintou ||= Object(pincel).canvas.isConnected)),
    ),
  ];

  return async () => {
    for (let quadros = 0, parados = 0; quadros < MAIS_QUADROS; quadros++) {
      await new Promise((seguir) => {
        // O setTimeout de dentro espera o jogo desenhar neste mesmo quadro.
        pedirQuadro(() => setTimeout(seguir));
        setTimeout(seguir, QUADRO_MAIS_LONGO);
      });
      parados = pediu ? 0 : parados + 1;
      pediu = false;
      // Sem esperar as fontes, as letras piscariam a cada rodada.
      if ((pintou || parados >= 2) && document.fonts.status !== 'loading') break;
    }
    for (const restaurar of desfazer) restaurar();
  };
}

function espiar(dono: object, metodo: string, aoChamar: (quem: unknown) => void): () => void {
  const original = Reflect.get(dono, metodo);
  Reflect.set(dono, metodo, function (this: unknown, ...argumentos: unknown[]) {
    aoChamar(this);
    return original.apply(this, argumentos);
  });
  return () => Reflect.set(dono, metodo, original);
}
