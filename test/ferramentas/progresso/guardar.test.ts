import { describe, expect, it, vi } from 'vitest';
import { novoCaderno } from '../../../ferramentas/progresso/caderno/Caderno';
import { A, comAna, textoDe } from './ana';
import { Navegador } from './apoio';
import { capitulo, PEQUENO } from './pequeno';

const diarios = ({ localStorage }: Navegador) =>
  [...localStorage.dados].filter(([chave]) => chave.includes(':diario:')).map(([, texto]) => texto);

describe('guardar', () => {
  it('só ler não grava nada; digitar grava sozinho, e o diário some', async () => {
    const navegador = new Navegador(PEQUENO);
    const aba = await navegador.aba();
    expect([textoDe(aba), await aba.guardar(), navegador.registros.size]).toEqual(['a0', true, 0]);
    vi.useFakeTimers();
    aba.abrir(1).escrever(A, 'meu');
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect([navegador.registros.size, diarios(navegador)]).toEqual([1, []]);
    expect(textoDe(await navegador.aba())).toBe('meu');
  });

  it('uma página só abre o progresso de quem a usa', async () => {
    const { navegador, aba } = await comAna();
    await aba.trocarDePessoa({ ...novoCaderno(), nome: 'Bia' });
    const ler = vi.spyOn(navegador.registros, 'get');
    const depois = await navegador.aba();
    expect(ler.mock.calls).toEqual([[aba.pessoa]]);
    expect(depois.outrasPessoas).toMatchObject([{ nome: 'Ana', capitulo: 1 }]);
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
    [{ bloqueado: true }, 'bloqueado'],
    [{ espaco: 10 }, 'cheio'],
  ])('com %o, avisa, segue na memória e se recupera', async (defeito, falha) => {
    const navegador = Object.assign(new Navegador(PEQUENO), defeito);
    const aba = await navegador.aba();
    aba.abrir(1).escrever(A, 'meu');
    expect([await aba.guardar(), aba.emRisco, aba.falha]).toEqual([false, true, falha]);
    expect(aba.exportar().conteudo).toContain('"meu"');
    expect(aba.emRisco).toBe(false);

    Object.assign(navegador, { bloqueado: false, espaco: Infinity });
    expect([await aba.guardar(), aba.falha]).toEqual([true, undefined]);
    expect(textoDe(await navegador.aba())).toBe('meu');
  });

  it.each([
    ['{"formato":"wumboss-progresso","ver', 'incompleto'],
    ['{"formato":"wumboss-progresso","versao":7}', 'mais nova'],
  ])('não toca no que não consegue ler: %s', async (texto, mensagem) => {
    const { navegador } = await comAna();
    navegador.registros.set('1', { ...navegador.registros.get('1')!, texto });
    const aba = await navegador.aba();
    expect([...aba.recados]).toEqual([expect.stringContaining(mensagem)]);
    aba.abrir(1).escrever(A, 'meu');
    await aba.guardar();
    expect(textoDe(await navegador.aba())).toBe('meu');
    await expect(aba.trocarDePessoa('1')).rejects.toThrow(mensagem);
    expect(await aba.fichario.apagar('1')).toBe(texto);
    expect(aba.outrasPessoas).toEqual([]);
  });

  it('se alguém limpa o navegador, a aba aberta grava tudo de novo', async () => {
    const { navegador, aba } = await comAna();
    navegador.registros.clear();
    await aba.guardar();
    expect(textoDe(await navegador.aba())).toBe('da Ana');
  });
});

describe('uma página que fecha antes de gravar', () => {
  it('deixa as últimas teclas no diário, que só leva o que mudou', async () => {
    const { navegador, aba } = await comAna();
    aba.abrir(1).escrever(A, 'pela met');
    aba.renomear('Ana Lu');
    await aba.proteger();
    expect([aba.emRisco, diarios(navegador).join().includes('b0')]).toEqual([false, false]);
    navegador.fechar(aba);
    const depois = await navegador.aba();
    expect([textoDe(depois), depois.caderno.nome]).toEqual(['pela met', 'Ana Lu']);
    expect([depois.abrir(1).copias, [...depois.recados], diarios(navegador)]).toEqual([[], [], []]);
  });

  it('não reescreve a cada tecla uma mudança grande', async () => {
    const { navegador, aba } = await comAna();
    const um = aba.abrir(1);
    for (let i = 0; i < 12; i++) um.escrever('src/b.ts', `${i} `.repeat(20_000));
    um.escrever(A, 'tecla');
    expect(navegador.localStorage.escritas.at(-1)?.length).toBeLessThan(1000);
    navegador.fechar(aba);
    expect((await navegador.aba()).abrir(1).arquivos).toEqual(um.arquivos);
  });

  it('não perde nem o primeiro capítulo de quem acabou de chegar', async () => {
    const navegador = new Navegador(PEQUENO);
    const aba = await navegador.aba();
    aba.abrir(1).escrever(A, 'oi');
    navegador.fechar(aba);
    expect(textoDe(await navegador.aba())).toBe('oi');
  });

  it.each([true, false])('no meio de uma gravação (que chega ao fim: %s)', async (termina) => {
    const { navegador, aba } = await comAna();
    const [um, deAntes] = [aba.abrir(1), new Map(navegador.registros)];
    let diario = new Map<string, string>();
    um.escrever(A, 'da Anax');
    navegador.aoGravar = () => {
      um.escrever(A, 'da Ana');
      diario = new Map(navegador.localStorage.dados);
    };
    await aba.guardar();
    navegador.fechar(aba);
    navegador.aoGravar = () => {};
    for (const [chave, texto] of diario) navegador.localStorage.setItem(chave, texto);
    if (!termina) navegador.registros.set('1', deAntes.get('1')!);
    const depois = await navegador.aba();
    expect([textoDe(depois), depois.abrir(1).copias]).toEqual(['da Ana', []]);
  });

  it('não apaga o que outra aba escreveu depois no mesmo arquivo', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    aba.abrir(1).escrever(A, 'da que fechou');
    navegador.fechar(aba);
    outra.abrir(1).escrever(A, 'da outra');
    await outra.guardar();
    const um = (await navegador.aba()).abrir(1);
    const primeiro = um.arquivos.get(A);
    um.restaurar();
    expect([primeiro, um.arquivos.get(A)].sort()).toEqual(['da outra', 'da que fechou']);
  });

  it('sem espaço para o diário, só deixa o código rodar depois de gravar o caderno', async () => {
    const { navegador, aba } = await comAna();
    navegador.localStorage.restam = 0;
    aba.abrir(1).escrever(A, 'meu');
    expect(aba.emRisco).toBe(true);
    await aba.proteger();
    navegador.fechar(aba);
    expect(textoDe(await navegador.aba())).toBe('meu');
  });

  it('um diário estragado não estraga o caderno', async () => {
    const { navegador } = await comAna();
    navegador.localStorage.setItem('wumboss:oficina:diario:a:1:0', '{"campos":[["capitulos",{}]]}');
    navegador.localStorage.setItem('wumboss:oficina:diario:b:1:0', '{"cam');
    expect(textoDe(await navegador.aba())).toBe('da Ana');
  });
});

describe('duas abas', () => {
  it('em capítulos diferentes, juntam o trabalho', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    aba.abrir(1).escrever(A, 'um');
    outra.abrir(2).escrever(A, 'dois');
    await Promise.all([aba.guardar(), outra.guardar()]);
    await aba.guardar();
    expect([textoDe(aba, 1), textoDe(aba, 2), textoDe(outra, 1)]).toEqual(['um', 'dois', 'um']);
    expect([...aba.recados, ...outra.recados]).toEqual([]);
  });

  it('no mesmo capítulo, avisam e guardam as duas versões', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    aba.abrir(1).escrever(A, 'primeira');
    outra.abrir(1).escrever(A, 'segunda');
    await aba.guardar();
    await outra.guardar();
    expect([...outra.recados]).toEqual([expect.stringContaining('capítulo 1 mudou em duas abas')]);
    const um = (await navegador.aba()).abrir(1);
    expect(um.arquivos.get(A)).toBe('segunda');
    um.restaurar();
    expect(um.arquivos.get(A)).toBe('primeira');
  });

  it('abertas em um navegador vazio, são da mesma pessoa', async () => {
    const navegador = new Navegador(PEQUENO);
    const [uma, outra] = [await navegador.aba(), await navegador.aba()];
    uma.renomear('Ana');
    outra.abrir(1).escrever(A, 'meu');
    for (const aba of [uma, outra, uma]) await aba.guardar();
    expect([outra.caderno.nome, textoDe(uma), navegador.registros.size]).toEqual(['Ana', 'meu', 1]);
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
