import { describe, expect, it, vi } from 'vitest';
import { PREFIXO } from '../../../tutorial/oficina/progresso/Gaveta';
import type { Progresso } from '../../../tutorial/oficina/progresso/tipos';
import { Navegador } from './apoio';
import { capitulo, PEQUENO } from './pequeno';

const A = 'src/a.ts';
const textoDe = (progresso: Progresso, numero = 1) => progresso.abrir(numero).arquivos.get(A);
const arquivoDe = (progresso: Progresso) => new Blob([progresso.exportar().conteudo]);

async function comAna() {
  const navegador = new Navegador(PEQUENO);
  const aba = await navegador.aba();
  aba.renomear('  Ana ');
  aba.abrir(1).escrever(A, 'da Ana');
  await aba.guardar();
  return { navegador, aba };
}

describe('guardar', () => {
  it('só ler não grava nada; digitar grava sozinho', async () => {
    const navegador = new Navegador(PEQUENO);
    const aba = await navegador.aba();
    expect([textoDe(aba), await aba.guardar(), navegador.length]).toEqual(['a0', true, 0]);
    aba.abrir(1).escrever(A, 'meu');
    await vi.waitFor(() => expect(aba.emRisco).toBe(false), { timeout: 30_000 });
    expect(textoDe(await navegador.aba())).toBe('meu');
  });

  it('a solução e o recomeço se desfazem depois de recarregar, e o desfazer também', async () => {
    const { navegador, aba } = await comAna();
    const um = aba.abrir(1);
    um.usarSolucao('capitulo');
    um.registrar('capitulo', 2, 2);
    um.recomecar();
    expect(um.placar('capitulo')).toMatchObject({ passaram: 0 });
    await aba.guardar();

    const depois = (await navegador.aba()).abrir(1);
    depois.restaurar();
    expect([depois.arquivos.get(A), depois.placar('capitulo')?.passaram]).toEqual(['a1', 2]);
    depois.restaurar(1);
    expect(depois.arquivos.get(A)).toBe('da Ana');
    depois.restaurar();
    expect(depois.arquivos.get(A)).toBe('a1');
  });

  it.each([
    [{ bloqueado: true }, 'não deixa'],
    [{ espaco: 10 }, 'espaço'],
  ])('com %o, avisa logo, segue na memória e se recupera', async (defeito, mensagem) => {
    const navegador = Object.assign(new Navegador(PEQUENO), defeito);
    const aba = await navegador.aba();
    const avisos = [{ urgente: true, mensagem: expect.stringContaining(mensagem) }];
    expect(aba.avisos).toEqual(avisos);
    aba.abrir(1).escrever(A, 'meu');
    expect([await aba.guardar(), aba.emRisco, aba.avisos]).toEqual([false, true, avisos]);
    expect(aba.exportar().conteudo).toContain('"meu"');
    expect(aba.emRisco).toBe(false);

    Object.assign(navegador, { bloqueado: false, espaco: Infinity });
    expect([await aba.guardar(), aba.avisos]).toEqual([true, []]);
    expect(textoDe(await navegador.aba())).toBe('meu');
  });

  it.each([
    ['{"formato":"wumboss-progresso","ver', 'incompleto'],
    ['{"formato":"wumboss-progresso","versao":7}', 'mais nova'],
  ])('não toca no que não consegue ler: %s', async (texto, mensagem) => {
    const navegador = new Navegador(PEQUENO);
    navegador.dados.set(`${PREFIXO}pessoa:1`, texto);
    const aba = await navegador.aba();
    expect(aba.avisos[0]?.mensagem).toContain(mensagem);
    aba.abrir(1).escrever(A, 'meu');
    await aba.guardar();
    expect(textoDe(await navegador.aba())).toBe('meu');
    expect(navegador.getItem(`${PREFIXO}pessoa:1`)).toBe(texto);
    await expect(aba.trocarDePessoa('1')).rejects.toThrow(mensagem);
    expect((await aba.apagarPessoa('1')).conteudo).toBe(texto);
  });

  it('se alguém limpa o navegador, a aba aberta grava tudo de novo', async () => {
    const { navegador, aba } = await comAna();
    await aba.trocarDePessoa();
    aba.abrir(1).escrever(A, 'da Bia');
    await aba.guardar();
    navegador.clear();
    await aba.guardar();
    expect(textoDe(await navegador.aba())).toBe('da Bia');
  });
});

describe('duas abas', () => {
  it('em capítulos diferentes, juntam o trabalho', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    const mudou = vi.fn();
    aba.ouvir('arquivos', mudou);
    aba.abrir(1).escrever(A, 'um');
    outra.abrir(2).escrever(A, 'dois');
    await Promise.all([aba.guardar(), outra.guardar()]);
    await aba.guardar();
    expect([textoDe(aba, 1), textoDe(aba, 2), textoDe(outra, 1)]).toEqual(['um', 'dois', 'um']);
    expect([aba.avisos, outra.avisos, mudou.mock.calls.length]).toEqual([[], [], 1]);
  });

  it('no mesmo capítulo, avisam e guardam as duas versões', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    aba.abrir(1).escrever(A, 'primeira');
    outra.abrir(1).escrever(A, 'segunda');
    await aba.guardar();
    await outra.guardar();
    expect(outra.avisos[0]?.mensagem).toContain('capítulo 1 também foi mudado em outra aba');
    const um = (await navegador.aba()).abrir(1);
    expect(um.arquivos.get(A)).toBe('segunda');
    um.restaurar();
    expect(um.arquivos.get(A)).toBe('primeira');
  });
});

describe('várias pessoas', () => {
  it('cada uma tem o seu, e uma aba esquecida entrega o que digitou à pessoa certa', async () => {
    const { navegador, aba } = await comAna();
    const esquecida = await navegador.aba();
    esquecida.abrir(1).escrever(A, 'da Ana, por último');
    await aba.trocarDePessoa();
    expect([aba.nome, textoDe(aba)]).toEqual(['', 'a0']);
    aba.renomear('Bia');
    await aba.guardar();
    await esquecida.guardar();
    expect(esquecida.nome).toBe('Bia');

    const depois = await navegador.aba();
    expect(depois.outrasPessoas).toMatchObject([{ id: '1', nome: 'Ana', capitulo: 1 }]);
    await depois.trocarDePessoa('1');
    expect(textoDe(depois)).toBe('da Ana, por último');
    await expect(depois.apagarPessoa('1')).rejects.toThrow('em uso');
    expect((await depois.apagarPessoa('2')).nome).toContain('bia');
    expect((await navegador.aba()).outrasPessoas).toEqual([]);
  });

  it('importar se desfaz depois de recarregar, e o mesmo arquivo não entra duas vezes', async () => {
    const { navegador, aba } = await comAna();
    const velho = arquivoDe(aba);
    await aba.importar(velho);
    expect([aba.outrasPessoas, aba.podeDesfazerImportacao]).toEqual([[], false]);
    vi.setSystemTime(Date.now() + 60_000);
    aba.abrir(1).escrever(A, 'mais novo');
    vi.useRealTimers();
    await aba.importar(velho);
    expect(textoDe(aba)).toBe('da Ana');
    expect(aba.avisos[0]?.mensagem).toContain('versão mais nova');

    const depois = await navegador.aba();
    expect([textoDe(depois), depois.podeDesfazerImportacao]).toEqual(['da Ana', true]);
    await depois.desfazerImportacao();
    expect([textoDe(depois), depois.podeDesfazerImportacao]).toEqual(['mais novo', false]);
  });

  it('uma importação que não cabe vale na memória, e não tira a vez de quem está guardado', async () => {
    const { navegador, aba } = await comAna();
    const grande = await new Navegador(PEQUENO).aba();
    grande.abrir(1).escrever(A, 'x'.repeat(9000));
    navegador.espaco = 8000;
    await aba.importar(arquivoDe(grande));
    expect([textoDe(aba)?.length, aba.avisos[0]?.urgente]).toEqual([9000, true]);
    expect(textoDe(await navegador.aba())).toBe('da Ana');
  });
});

it('no jogo completo, a criatura da pessoa segue adiante, e o código dela só a pedido', async () => {
  const jogo = { [A]: 'jogo', 'model/cobra.ts': 'regras' };
  const capitulos = [
    capitulo(23, jogo, { 'model/Dragao.ts': 'nosso' }, { comecaNoJogo: true }),
    capitulo(24, { ...jogo, 'model/cobra.ts': 'esqueleto' }, jogo, { comecaNoJogo: true }),
  ];
  const aba = await new Navegador({ ...PEQUENO, capitulos }).aba();
  aba.abrir(23).escrever('model/Dragao.ts', 'meu');
  aba.abrir(23).escrever(A, 'mexido');
  aba.abrir(23).registrar('capitulo', 1, 1);
  const cobra = aba.abrir(24);
  const esperado = { [A]: 'jogo', 'model/cobra.ts': 'esqueleto', 'model/Dragao.ts': 'meu' };
  expect(Object.fromEntries(cobra.arquivos)).toEqual(esperado);
  cobra.recomecar('meu-codigo');
  expect(Object.fromEntries(cobra.arquivos)).toEqual({ ...esperado, [A]: 'mexido' });
});
