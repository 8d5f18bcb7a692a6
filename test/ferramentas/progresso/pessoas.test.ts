import { describe, expect, it, vi } from 'vitest';
import { Deposito } from '../../../ferramentas/laboratorio/trabalho/Deposito';
import { Rascunhos } from '../../../ferramentas/mapas/Rascunhos';
import { novoCaderno } from '../../../ferramentas/progresso/caderno/Caderno';
import * as donos from '../../../ferramentas/progresso/armario/donos';
import { Gaveta } from '../../apoio/Gaveta';
import { desenhoDe, JOGOS, mapaDe } from '../mapas/apoio';
import { A, arquivoDe, comAna, textoDe } from './ana';
import { Navegador, type Aba } from './apoio';
import { PEQUENO } from './pequeno';

const BIA = () => ({ ...novoCaderno(), nome: 'Bia' });

/** Escreve no laboratório; sem texto, apaga. */
function criar(aba: Aba, nome: string, texto?: string) {
  const deposito = new Deposito(aba);
  const arquivos = new Map(deposito.atual.arquivos);
  if (texto === undefined) arquivos.delete(`model/${nome}`);
  else arquivos.set(`model/${nome}`, texto);
  deposito.guardar({ ...deposito.atual, arquivos });
}
const criados = (aba: Aba) => [...new Deposito(aba).atual.arquivos.values()].sort();

function desenhar(aba: Aba, nome: string, desenho: string) {
  const rascunhos = new Rascunhos(aba, JOGOS);
  const antigo = rascunhos.listar().rascunhos.find(({ mapa }) => mapa.nome === nome);
  rascunhos.guardar(mapaDe('ervas', desenho, nome), antigo?.vaga ?? {});
}
const desenhados = (aba: Aba) =>
  new Rascunhos(aba, JOGOS)
    .listar()
    .rascunhos.map(({ mapa }) => `${mapa.nome} ${desenhoDe(mapa)}`)
    .sort();

describe('várias pessoas', () => {
  it('cada uma tem os seus capítulos, as suas criações e os seus mapas', async () => {
    const { navegador, aba } = await comAna();
    criar(aba, 'Orc.ts', 'orc');
    desenhar(aba, 'Horta', '111');
    await aba.trocarDePessoa(BIA());
    expect([textoDe(aba), criados(aba), desenhados(aba)]).toEqual(['a0', [], []]);

    const depois = await navegador.aba();
    expect(depois.caderno.nome).toBe('Bia');
    await depois.trocarDePessoa(depois.outrasPessoas[0]!.id);
    const dela = [textoDe(depois), criados(depois), desenhados(depois)];
    expect(dela).toEqual(['da Ana', ['orc'], ['Horta 111']]);
  });

  it('uma aba não muda de pessoa por causa de outra, nem ao passar de página', async () => {
    const { navegador, aba } = await comAna();
    const outra = await navegador.aba();
    await outra.trocarDePessoa(BIA());
    aba.abrir(1).escrever(A, 'ainda da Ana');
    await aba.guardar();
    await outra.guardar();
    expect([aba.caderno.nome, textoDe(outra)]).toEqual(['Ana', 'a0']);
    expect(textoDe(await navegador.aba(navegador.fechar(aba)))).toBe('ainda da Ana');
  });

  it('a página que volta pelo botão Voltar segue a pessoa que a aba tem agora', async () => {
    const [navegador, janela] = [new Navegador(PEQUENO), new Gaveta()];
    const congelada = await navegador.aba(janela);
    congelada.renomear('Ana');
    await (await navegador.aba(janela)).trocarDePessoa(BIA());
    await congelada.seguirAba();
    expect([congelada.caderno.nome, congelada.outrasPessoas[0]?.nome]).toEqual(['Bia', 'Ana']);
  });

  it('um arquivo que não cabe vale na memória, e não tira a vez de quem está guardado', async () => {
    const { navegador, aba } = await comAna();
    const grande = await new Navegador(PEQUENO).aba();
    grande.abrir(1).escrever(A, 'x'.repeat(9000));
    navegador.espaco = 8000;
    await aba.trocarDePessoa(await arquivoDe(grande));
    expect([textoDe(aba)?.length, aba.falha]).toEqual([9000, 'cheio']);
    expect(textoDe(await navegador.aba())).toBe('da Ana');
  });

  it('um progresso só lido acompanha a aba, e não deixa nada no navegador', async () => {
    const daAna = await arquivoDe((await comAna()).aba);
    const escola = new Navegador(PEQUENO);
    const aba = await escola.aba();
    aba.renomear('Professora');
    await aba.soLer(daAna);
    aba.abrir(1).registrar('capitulo', 1, 2);
    expect(aba.emRisco).toBe(false);
    aba.abrir(1).escrever(A, 'rabisco');
    await aba.guardar();
    expect(aba.emRisco).toBe(true);

    const seguinte = await escola.aba(escola.fechar(aba));
    expect([textoDe(seguinte), seguinte.pessoa]).toEqual(['da Ana', undefined]);
    expect((await escola.aba()).caderno.nome).toBe('Professora');
    const tudo = JSON.stringify([...escola.registros, ...escola.localStorage.dados]);
    expect(tudo).not.toMatch(/Ana|rabisco/);
    await seguinte.trocarDePessoa();
    expect((await escola.aba(escola.fechar(seguinte))).caderno.nome).toBe('Professora');
  });

  it('só entra sem pergunta o arquivo que tem o id e o nome de quem usa a aba', async () => {
    const { aba } = await comAna();
    const dela = await arquivoDe(aba);
    const [xara, copiado] = [
      { ...BIA(), nome: 'ANA' },
      { ...dela, nome: 'Bia' },
    ];
    const arquivos = [dela, xara, copiado, { ...dela, nome: '' }, BIA()];
    expect(arquivos.map((um) => donos.ehDeQuemUsa(aba, um))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(arquivos.map((um) => donos.donasPossiveis(aba, um).length)).toEqual([1, 1, 1, 1, 0]);
  });
});

describe('o arquivo dela, vindo de outro computador', () => {
  async function nosDois() {
    const { aba: escola } = await comAna();
    for (const nome of ['Orc', 'Rato', 'Sapo', 'Urso']) criar(escola, `${nome}.ts`, nome);
    for (const nome of ['Horta', 'Poço']) desenhar(escola, nome, '111');
    const casa = await new Navegador(PEQUENO).aba();
    await casa.trocarDePessoa(await arquivoDe(escola));
    return { escola, casa };
  }

  it('traz o que só mudou lá, sem cópias, e não ressuscita o que foi apagado', async () => {
    const { escola, casa } = await nosDois();
    const velho = await arquivoDe(escola);
    casa.abrir(1).escrever(A, 'em casa');
    criar(casa, 'Orc.ts', 'Orc de casa');
    criar(casa, 'Rato.ts');
    desenhar(casa, 'Horta', '1E1');
    criar(escola, 'Sapo.ts');
    expect(await donos.juntarArquivo(escola, await arquivoDe(casa))).toMatchObject({
      recebidos: ['Capítulo 1.', 'No laboratório: Orc.ts e Rato.ts.', 'Mapa: Horta.'],
      conflitos: [],
    });
    expect((await donos.juntarArquivo(escola, velho)).recebidos).toEqual([]);
    expect([textoDe(escola), escola.abrir(1).copias]).toEqual(['em casa', []]);
    expect(criados(escola)).toEqual(['Orc de casa', 'Urso']);
    expect(desenhados(escola)).toEqual(['Horta 1E1', 'Poço 111']);
  });

  it('guarda as duas versões do que mudou nos dois, uma vez só, e dá para desfazer', async () => {
    const { escola, casa } = await nosDois();
    const mexer = (aba: Aba, marca: string) => {
      aba.abrir(1).escrever(A, marca);
      criar(aba, 'Orc.ts', `Orc ${marca}`);
      desenhar(aba, 'Horta', `1${marca}1`);
    };
    mexer(escola, 'E');
    criar(escola, 'Urso.ts', 'Urso mudado');
    vi.setSystemTime(Date.now() + 60_000);
    mexer(casa, 'C');
    criar(casa, 'Urso.ts');
    vi.useRealTimers();

    const antes = escola.caderno;
    const { conflitos, desfazer } = await donos.juntarArquivo(escola, await arquivoDe(casa));
    expect(conflitos.join(' ')).toMatch(/capítulo 1 mudou.*Orc.ts mudou.*Horta mudou/);
    expect((await donos.juntarArquivo(escola, await arquivoDe(casa))).conflitos).toEqual([]);
    expect((await donos.juntarArquivo(casa, await arquivoDe(escola))).conflitos).toEqual([]);
    for (const aba of [escola, casa]) {
      expect(criados(aba)).toEqual(['Orc C', 'Rato', 'Sapo', 'Urso mudado']);
      const { lixeira } = new Deposito(aba).atual;
      expect(lixeira.map(({ arquivos }) => [...arquivos.values()])).toEqual([['Orc E']]);
      expect(desenhados(aba)).toEqual(['Horta (outra versão) 1E1', 'Horta 1C1', 'Poço 111']);
      expect(textoDe(aba)).toBe('C');
      aba.abrir(1).restaurar();
      expect(textoDe(aba)).toBe('E');
    }
    desfazer();
    expect(escola.caderno).toBe(antes);
  });
});
