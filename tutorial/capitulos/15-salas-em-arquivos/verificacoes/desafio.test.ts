import { describe, expect, it } from 'vitest';
import { ErroDoJogo } from '../model/nucleo/erros/ErroDoJogo';
import { erroDe, exigir } from './ajuda';

async function conferir(meio: string): Promise<Error | undefined> {
  const dica = 'Não achei model/wumboss/exigirChaveESaida.ts.';
  const { exigirChaveESaida } = await exigir(import('../model/wumboss/exigirChaveESaida'), dica);
  return erroDe(() => exigirChaveESaida({ nome: 'teste.csv', linhas: ['PPPPP', meio, 'PPPPP'] }));
}

describe('Uma sala que dá para vencer', () => {
  it('uma sala com chave e saída passa', async () => {
    expect(await conferir('P_k>P'), 'Uma sala completa não devia lançar nada.').toBeUndefined();
  });

  it('sem chave ou sem saída, vem uma SalaImpossivel, da família ErroDoJogo', async () => {
    const falta = 'Não achei model/wumboss/SalaImpossivel.ts.';
    const { SalaImpossivel } = await exigir(import('../model/wumboss/SalaImpossivel'), falta);
    for (const meio of ['P__>P', 'P_k_P']) {
      const erro = await conferir(meio);
      expect(erro instanceof SalaImpossivel, `Devia recusar a sala ${meio}.`).toBe(true);
      expect(erro instanceof ErroDoJogo, 'SalaImpossivel deve estender ErroDoJogo.').toBe(true);
    }
  });

  it('a mensagem diz o nome da sala e tudo o que falta, e só o que falta', async () => {
    const semNada = (await conferir('P___P'))?.message.toLowerCase() ?? '';
    for (const palavra of ['teste.csv', 'chave', 'saída']) {
      expect(semNada, `Em uma sala vazia, a mensagem devia dizer "${palavra}".`).toContain(palavra);
    }
    const semSaida = (await conferir('P_k_P'))?.message.toLowerCase() ?? '';
    expect(semSaida, 'A mensagem fala de uma chave que está na sala.').not.toContain('chave');
  });
});
