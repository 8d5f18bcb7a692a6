import { expect, type Page } from '@playwright/test';

const SETAS = [
  ['ArrowUp', 0, -1],
  ['ArrowRight', 1, 0],
  ['ArrowDown', 0, 1],
  ['ArrowLeft', -1, 0],
] as const;

/** Recarrega a página com o acaso viciado: saem estes números, e o último se repete para sempre. */
export async function viciarOAcaso(pagina: Page, numeros: readonly number[]): Promise<void> {
  await pagina.addInitScript(
    `{ const n = ${JSON.stringify(numeros)}; Math.random = () => n.length > 1 ? n.shift() : n[0]; }`,
  );
  await pagina.reload();
  await expect(pagina.getByRole('log')).toContainText('Sala 1:');
}

/**
 * Anda até pisar em um símbolo, guiado pelo mapa de letras, e ataca quem estiver no caminho.
 * Enquanto o símbolo não aparece, vai na direção do escuro.
 */
export async function irAte(pagina: Page, alvo: string): Promise<void> {
  const lembradas = new Map<string, string>();
  for (let turno = 0; turno < 80; turno++) {
    const linhas = ((await pagina.locator('#texto').textContent()) ?? '').split('\n');
    const fila: { x: number; y: number; teclas: string[] }[] = [];
    for (const [y, linha] of linhas.entries()) {
      for (const [coluna, simbolo] of [...linha].entries()) {
        if (simbolo !== ' ') lembradas.set(`${coluna / 2},${y}`, simbolo);
        if (simbolo === '@') fila.push({ x: coluna / 2, y, teclas: [] });
      }
    }

    const vistas = new Set<string>();
    let ateOAlvo: string[] | undefined;
    let ateOEscuro: string[] | undefined;
    for (const casa of fila) {
      for (const [tecla, dx, dy] of SETAS) {
        const [x, y, teclas] = [casa.x + dx, casa.y + dy, [...casa.teclas, tecla]];
        const simbolo = lembradas.get(`${x},${y}`);
        if (simbolo === alvo) ateOAlvo ??= teclas;
        else if (!simbolo) ateOEscuro ??= teclas;
        else if (!'PV+'.includes(simbolo) && !vistas.has(`${x},${y}`)) fila.push({ x, y, teclas });
        vistas.add(`${x},${y}`);
      }
    }

    const [tecla] = ateOAlvo ?? ateOEscuro ?? [];
    if (!tecla) break;
    await pagina.keyboard.press(tecla);
    if (ateOAlvo?.length === 1) return;
  }
  throw new Error(`O herói não chegou a "${alvo}":\n${await pagina.getByRole('log').innerText()}`);
}
