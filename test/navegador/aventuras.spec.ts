import { expect, test } from './apoio';
import { cartao, entrar, enviarArquivo, escolher, soltarArquivo, teclar } from './jogador';

const FUGA = `Aventura: A <i>Fuga
História: Era <b>noite.
Objetivo: Dê o fora.
Final: Amanheceu.

Sala: Cela
PPPP
P@_1
PPPP
1: porta para Pátio

Sala: Pátio
Texto: Que lua!
PPPP
1_>P
PPPP
1: porta para Cela
`;

test('uma aventura solta na estante conta a sua história, aceita outro herói e sobrevive a recarregar', async ({
  page,
  site,
}) => {
  await page.goto(`${site.arquivo}jogar/index.html`);
  await cartao(page, 'estante').waitFor();
  await soltarArquivo(page, 'fuga.txt', FUGA);
  const historia = cartao(page, 'historia');
  await expect(historia).toContainText(/A <i>Fuga.*Era <b>noite\..*Dê o fora\./s);
  await expect(historia).not.toContainText(/Wumboss|Chave|buraco/);
  await historia.getByText('Caçadora').click();
  await escolher(page, 'Começar');
  await expect(page.locator('#status h2')).toHaveText('Caçadora');
  await teclar(page, ['mover leste', 'mover leste']);
  await expect(page.getByRole('log')).toContainText('Que lua!');

  await page.reload();
  await escolher(page, 'Continuar');
  await expect(page.locator('#caverna')).toContainText(/Pátio.*Dê o fora\./s);
  await teclar(page, ['mover leste']);
  await expect(cartao(page, 'vitoria')).toContainText('Amanheceu.');
  await escolher(page, 'Jogar de novo');
  await expect(page.locator('#caverna h2')).toHaveText('Cela');
  await expect(page.locator('#status h2')).toHaveText('Caçadora');
});

test('uma aventura com erro não tira ninguém da partida, e uma sala não fala do Wumboss', async ({
  page,
  site,
}) => {
  await entrar(page, site.http, 'semente=abc');
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await enviarArquivo(page, 'Abrir sala', 'fuga.txt', FUGA.replace('para Pátio', 'para Rua'));
  await expect(cartao(page, 'aviso')).toContainText(/fuga\.txt, linha 10, coluna 15: .*"Rua"/);
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');

  await soltarArquivo(page, 'toca.csv', 'P,P,P,P\nP,@,>,P\nP,P,P,P');
  await expect(cartao(page, 'historia')).toContainText(/Toca.*Vá até a Saída\./s);
  await expect(cartao(page, 'historia')).not.toContainText(/Wumboss|Chave|buraco/);
  await page.getByText('Alquimista').click();
  await escolher(page, 'Começar');
  await teclar(page, ['mover leste']);
  await escolher(page, 'Nova caverna');
  await expect(page).toHaveURL(/modo=classico$/);
});
