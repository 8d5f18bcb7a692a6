import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { Travamentos } from '../../../../ferramentas/bancada/motor/ponte/Travamentos';
import { impressao } from '../../../../ferramentas/bancada/projeto/Projeto';
import { Gaveta } from '../../../apoio/Gaveta';

const de = (arquivos: Record<string, string>) => impressao(new Map(Object.entries(arquivos)));
const MARCA = de({ a: '1', b: '2' });

function aba(abrir: () => Gaveta, rodando?: string): Travamentos {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const canal = new BroadcastChannel('travamentos');
  onTestFinished(() => canal.close());
  return new Travamentos(abrir, canal, (marca) => marca === rodando);
}
afterEach(() => vi.useRealTimers());

it('um código marcado travou, se nenhuma aba responde por ele', async () => {
  const gaveta = new Gaveta();
  aba(() => gaveta).anotar(MARCA, true);
  const depois = aba(() => gaveta);
  const travou = depois.travou(de({ b: '2', a: '1' }));
  await vi.runAllTimersAsync();
  expect([await travou, await depois.travou(de({ a: '1', b: '3' }))]).toEqual([true, false]);
  depois.anotar(MARCA, false);
  expect(await depois.travou(MARCA)).toBe(false);
});

it('um código que roda bem em outra aba não travou', async () => {
  const gaveta = new Gaveta();
  aba(() => gaveta, MARCA).anotar(MARCA, true);
  expect(await aba(() => gaveta).travou(MARCA)).toBe(false);
});

it('não quebra sem armazenamento', async () => {
  const bloqueada = aba(() => {
    throw new Error('bloqueado');
  });
  bloqueada.anotar(MARCA, true);
  expect(await bloqueada.travou(MARCA)).toBe(false);
});
