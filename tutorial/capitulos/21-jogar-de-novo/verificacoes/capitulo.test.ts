import { ContainerModule } from 'inversify';
import { describe, expect, it } from 'vitest';
import { atalhosDoSubmundo } from '../controller/wumboss/entrada/atalhosDoSubmundo';
import type { Janela } from '../controller/entrada/Janela';
import { Teclado } from '../controller/wumboss/entrada/Teclado';
import { ATALHO, JANELA } from '../controller/tokens';
import { novaMesa, novaRaiz } from './montar';

describe('Capítulo 21: Jogar de novo', () => {
  it('a raiz entrega sempre as mesmas plantas', async () => {
    const raiz = await novaRaiz();
    const { PLANTAS } = await import('../src/tokens');
    const iguais = raiz.get(PLANTAS) === raiz.get(PLANTAS);
    expect(iguais, "Confira o defaultScope: 'Singleton' do passo 4.").toBe(true);
  });

  it('a mesma semente dá a mesma caverna, sem nada da partida anterior', async () => {
    const { mesa: velha } = await novaMesa('tatu');
    const comeco = JSON.stringify(velha.partida.jogo.resumir());
    expect(velha.enviar, 'Falta o método enviar. Veja o passo 11.').toBeDefined();
    velha.enviar('esperar');
    expect(velha.partida.jogo.turno, 'O comando não chegou à partida. Veja o passo 10.').toBe(1);
    const { mesa: nova } = await novaMesa('tatu');
    const igual = JSON.stringify(nova.partida.jogo.resumir()) === comeco;
    expect(igual, 'O Sorteio deve nascer com opcoes.semente. Veja o passo 5.').toBe(true);
  });

  it('recomecar e sair chegam à sessão', async () => {
    const { mesa, pedidos } = await novaMesa('tatu');
    expect(mesa.enviar, 'Falta o método enviar. Veja o passo 11.').toBeDefined();
    mesa.enviar('recomecar');
    mesa.enviar('sair');
    expect(pedidos.join(), 'Faltam os verbosDaSessao. Veja o passo 10.').toBe('recomecar,sair');
  });

  it('uma mesa encerrada não avisa mais ninguém', async () => {
    const { mesa } = await novaMesa('tatu');
    let avisos = 0;
    mesa.partida.observar('mudou', () => avisos++);
    expect(mesa.encerrar, 'Falta o método encerrar. Veja o passo 17.').toBeDefined();
    mesa.encerrar();
    mesa.partida.publicar('mudou', undefined);
    expect(avisos, 'A mesa deve encerrar a partida. Veja os passos 2 e 17.').toBe(0);
  });

  it('o teclado ouve quando a mesa começa, e para quando ela é encerrada', async () => {
    await novaRaiz();
    const { OBSERVADOR } = await import('../src/tokens');
    let ouvintes = 0;
    const janela: Janela = {
      ouvirTeclas: () => {
        ouvintes++;
        return () => ouvintes--;
      },
    };
    const tela = new ContainerModule(({ bind }) => {
      bind(JANELA).toConstantValue(janela);
      for (const atalho of atalhosDoSubmundo()) bind(ATALHO).toConstantValue(atalho);
      bind(OBSERVADOR).to(Teclado);
    });
    const { mesa } = await novaMesa('tatu', tela);
    expect(mesa.encerrar, 'Falta o método encerrar. Veja o passo 17.').toBeDefined();
    mesa.comecar();
    expect(ouvintes, 'comecar deve criar os observadores. Veja o passo 14.').toBe(1);
    mesa.encerrar();
    expect(ouvintes, 'Confira o @preDestroy() do Teclado, no passo 17.').toBe(0);
  });
});
