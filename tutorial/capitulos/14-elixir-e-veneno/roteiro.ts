import { expect, type Page } from '@playwright/test';

const SETAS: Record<string, string> = {
  '↑': 'ArrowUp',
  '→': 'ArrowRight',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
};

/** Abre caminho até o elixir, bebe, tenta beber de novo e entra na poça. */
export async function roteiro(pagina: Page): Promise<void> {
  const teclar = async (teclas: string): Promise<void> => {
    for (const tecla of teclas) await pagina.keyboard.press(SETAS[tecla] ?? tecla);
  };
  const painel = pagina.locator('#status');
  const diario = pagina.getByRole('log');
  await expect(painel).toContainText('ataque 2');

  await teclar('↓→2↓↓→↓↓↓↓↓↓←←↓');
  await expect(diario).toContainText('Você pegou o Elixir.');
  await teclar('→→↑4');
  await expect(painel).toContainText('ataque 8');
  await teclar('4');
  await expect(diario).toContainText('O frasco está vazio. Faltam 15 turnos');

  await teclar('→');
  await expect(diario).toContainText('Veneno fere Lia: 1 de dano.');
  await expect(painel.getByRole('img', { name: 'Vida 8 de 10' })).toBeVisible();
  await expect(painel.getByRole('img', { name: 'Elixir' })).toContainText('14');
}
