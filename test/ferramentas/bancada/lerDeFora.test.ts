import { describe, expect, it } from 'vitest';
import { lerDeFora, sugerirLugar } from '../../../ferramentas/bancada/editor/lerDeFora';

describe('um arquivo trazido do computador', () => {
  it.each([
    ['UTF-8 com marca', Buffer.from('\uFEFFSalão\r\nP;_\r\n')],
    ['Windows-1252', Buffer.from('Salão\r\nP;_\r\n', 'latin1')],
    ['UTF-16', Buffer.from('\uFEFFSalão\rP;_\r', 'utf16le')],
  ])('em %s, chega com os acentos e com as quebras do editor', async (_, bytes) => {
    expect(await lerDeFora(new File([bytes], 'sala.csv'))).toBe('Salão\nP;_\n');
  });

  it('é recusado, com a causa, se não é texto ou é grande demais', async () => {
    const planilha = new File(['PK\x03\x04'], 'sala.xlsx');
    await expect(lerDeFora(planilha)).rejects.toThrow(/sala.xlsx.*planilha.*CSV/);
    const enorme = new File(['P'.repeat(200_001)], 'sala.csv');
    await expect(lerDeFora(enorme)).rejects.toThrow(/sala.csv.*passa de 200 kB/);
  });

  it('vai para o lugar do xará, de preferência o aberto, ou para a pasta do aberto', () => {
    const projeto = new Map(['data/sala.csv', 'model/a.ts', 'view/a.ts'].map((a) => [a, '']));
    expect(sugerirLugar('sala (2).csv', 'view/a.ts', projeto)).toBe('data/sala.csv');
    expect(sugerirLugar('a.ts', 'view/a.ts', projeto)).toBe('view/a.ts');
    expect(sugerirLugar('Ovo.ts', 'model/a.ts', projeto)).toBe('model/Ovo.ts');
  });
});
