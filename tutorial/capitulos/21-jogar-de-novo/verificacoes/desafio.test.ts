import { describe, expect, it } from 'vitest';
import { novaMesa } from './montar';

async function relatorio(semente: string, jogadas: number): Promise<string> {
  const { mesa } = await novaMesa(semente);
  let dito = '';
  mesa.partida.observar('avisou', ({ texto }) => (dito = texto));
  for (let i = 0; i < jogadas; i++) mesa.enviar('esperar');
  mesa.enviar('relatorio');
  return dito;
}

describe('Desafio 21: o relatório', () => {
  it('relatorio diz a semente da partida', async () => {
    const dica = 'Publique "avisou" com a semente, que está nas OPCOES.';
    expect(await relatorio('tatu', 0), dica).toContain('tatu');
    expect(await relatorio('jabuti', 0), dica).toContain('jabuti');
  });

  it('cada mesa conta só as suas jogadas', async () => {
    const dica = 'As jogadas estão em partida.historico.';
    expect(await relatorio('tatu', 2), dica).toContain('2');
    expect(await relatorio('tatu', 1), dica).toContain('1');
  });
});
