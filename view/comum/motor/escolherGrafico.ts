/** Os dois jeitos de desenhar que o Excalibur tem. */
export type Grafico = 'webgl' | '2d';

let escolhido: Grafico | undefined;

/**
 * WebGL só compensa com placa de vídeo: imitado pelo processador, é dez vezes mais lento que o
 * Canvas 2D. Para escolher à força, ponha `?grafico=webgl` ou `?grafico=2d` no endereço.
 */
export function escolherGrafico(): Grafico {
  return (escolhido ??= examinarPlaca());
}

function examinarPlaca(): Grafico {
  const pedido = new URLSearchParams(location.search).get('grafico');
  if (pedido === '2d') return '2d';

  const opcoes: WebGLContextAttributes = { failIfMajorPerformanceCaveat: pedido !== 'webgl' };
  const gl = document.createElement('canvas').getContext('webgl2', opcoes);
  if (!gl) return '2d';
  const placa = nomeDaPlaca(gl);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  const imitada = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(placa);
  return imitada && pedido !== 'webgl' ? '2d' : 'webgl';
}

function nomeDaPlaca(gl: WebGL2RenderingContext): string {
  const nome = String(gl.getParameter(gl.RENDERER));
  // O Chrome e o Safari respondem um nome genérico, e só contam o verdadeiro a quem insiste.
  const extensao = nome.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  return extensao ? String(gl.getParameter(extensao.UNMASKED_RENDERER_WEBGL)) : nome;
}
