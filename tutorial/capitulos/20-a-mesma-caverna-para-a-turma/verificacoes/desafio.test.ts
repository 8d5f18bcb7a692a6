import { describe, expect, it } from 'vitest';

/** Um calendário com um relógio de mentira. Devolve a função que o acerta e pede a semente. */
async function calendarioDeTeste(): Promise<(quando: string) => string> {
  const { Calendario } = await import('../src/navegador/Calendario').catch(() => {
    throw new Error('Não consegui abrir src/navegador/Calendario.ts. Veja o enunciado do desafio.');
  });
  let agora = new Date(2000, 0, 1);
  const calendario = new Calendario(() => agora);
  return (quando) => {
    agora = new Date(quando);
    return calendario.sementeDoDia();
  };
}

describe('Desafio: a caverna do dia', () => {
  it('a semente é a mesma de manhã e de noite', async () => {
    const sementeEm = await calendarioDeTeste();
    const dica = 'Use só o dia, o mês e o ano do horário local.';
    expect(sementeEm('2031-03-09T23:59'), dica).toBe(sementeEm('2031-03-09T00:01'));
  });

  it('a semente muda à meia-noite, mesmo com o jogo aberto', async () => {
    const sementeEm = await calendarioDeTeste();
    const mudou = sementeEm('2031-03-09T23:59') !== sementeEm('2031-03-10T00:01');
    expect(mudou, 'A cada pedido, consulte o relógio que o construtor recebeu.').toBe(true);
  });

  it('cada dia, de dois anos inteiros, tem a sua semente', async () => {
    const sementeEm = await calendarioDeTeste();
    const dias = Array.from({ length: 730 }, (_, n) => new Date(2033, 0, n + 1, 12).toISOString());
    const dica = 'Há dias com a mesma semente. Use dia, mês e ano, com um separador entre eles.';
    expect(new Set(dias.map(sementeEm)).size, dica).toBe(730);
  });
});
