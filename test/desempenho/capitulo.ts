import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Um `dist/` à parte, só com o capítulo mais pesado. */
export const SAIDA = resolve('dist', 'desempenho');
export const CAPITULO = 'tutorial/22-o-wumboss';

let construido = false;

/** Constrói o capítulo, a oficina dele e o `wumboss` que os serve. */
export function construirCapitulo(): void {
  if (construido) return;
  const partes = ['--partes', 'jogo,cli,paginas,motor,tutorial,oficina', '--capitulo', '22'];
  execFileSync(
    process.execPath,
    ['ferramentas/construcao/iniciar.js', 'construir', '--saida', SAIDA, ...partes],
    {
      stdio: 'pipe',
    },
  );
  construido = true;
}
