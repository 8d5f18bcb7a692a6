// Todo leitor escrito por nós recebe aqui entradas boas, estragadas ao acaso. Ele tem de dar um
// resultado que o jogo consegue usar, ou um erro previsto.
import { Container, ContainerModule } from 'inversify';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import { Revisao } from '../../controller/arquivos/Revisao';
import { revisarSala } from '../../controller/arquivos/lerSala';
import { VERBO } from '../../controller/tokens';
import { Bestiario } from '../../controller/wumboss/Bestiario';
import { jogoDoEndereco, lerEndereco } from '../../controller/pagina/endereco';
import { textoDoMapa } from '../../controller/arquivos/textoDoMapa';
import { lerMapa } from '../../controller/fliperama/Formato';
import { conferirEscolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import { cartucho as doWumboss } from '../../src/wumboss/cartucho';
import { verboTique } from '../../controller/fliperama/verbos';
import { Interpretador } from '../../controller/Interpretador';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { Recordes } from '../../controller/pagina/Recordes';
import { selar } from '../../controller/wumboss/salvamento/selo';
import ajustes from '../../data/espaco/padrao.txt?raw';
import paleta from '../../data/sprites/paleta.txt?raw';
import goblin from '../../data/sprites/wumboss/goblin.txt?raw';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { ler } from '../../ferramentas/sistema/arquivos';
import { Partida } from '../../model/nucleo/Partida';
import { subcomando as jogar } from '../../ferramentas/terminal/comandos/jogar';
import { subcomando as simular } from '../../ferramentas/terminal/comandos/simular';
import { lerInteiro, lerPedido } from '../../ferramentas/terminal/lerPedido';
import { CARTUCHOS } from '../../src/fliperama/cartuchos';
import { Mesa } from '../../src/Mesa';
import { conferirOpcoes } from '../../controller/wumboss/conferirOpcoes';
import { lerCriacoes } from '../../ferramentas/laboratorio/Criacao';
import { escreverDesenho, lerDesenho } from '../../ferramentas/laboratorio/desenho/Desenho';
import { lerCores, PALETA } from '../../ferramentas/laboratorio/desenho/cores';
import { exportar } from '../../ferramentas/laboratorio/trabalho/exportar';
import { Deposito } from '../../ferramentas/laboratorio/trabalho/Deposito';
import { lerCriacoesAntigas } from '../../ferramentas/progresso/armario/versao1/criacoesAntigas';
import { anotarCriacoes } from '../../ferramentas/progresso/caderno/Escrivaninha';
import { MODOS } from '../../src/wumboss/Modo';
import { MesaDeMentira } from '../apoio/MesaDeMentira';
import { importar as abrirNoLaboratorio } from '../../ferramentas/laboratorio/trabalho/importar';
import { importar as abrirNoEditor } from '../../ferramentas/mapas/arquivos';
import { conferir } from '../../ferramentas/mapas/conferir';
import { escreverLink, lerLink } from '../../ferramentas/mapas/link';
import { Rascunhos } from '../../ferramentas/mapas/Rascunhos';
import { batizar } from '../../ferramentas/laboratorio/moldes/batizar';
import { tirarEdicao } from '../../ferramentas/progresso/caderno/edicoes';
import { escreverCaderno, lerCaderno } from '../../ferramentas/progresso/formato/formato';
import { planilha } from '../../ferramentas/turma/planilha';
import { Turma } from '../../ferramentas/turma/Turma';
import { semCores } from '../../view/comum/texto/cores';
import { abrirSala, abrirSemDesfazer, catalogoFixo } from '../apoio/partidas';
import { JOGOS, mapaDe } from '../ferramentas/mapas/apoio';
import { carregar, raizFixa } from '../salvamento/apoio';
import { PEQUENO } from '../ferramentas/progresso/pequeno';
import { cartuchoDe, casos, DESENHOS } from './apoio';
import { bytesEstragados, jsonEstragado, textoEstragado } from './estragos';

const catalogo = catalogoFixo();
const dourado = (arquivo: string) => ler(import.meta.dirname, '..', arquivo);
const doJogo = (erro) => erro instanceof ErroDoJogo;
/** A oficina recusa com um `Error` simples. Um `TypeError` ou um `RangeError` seria um defeito. */
const daOficina = (erro) => doJogo(erro) || erro.constructor === Error;

/** O que `abrir` aceita, `usar` tem de aguentar. O teste falha também se nada for aceito ou recusado. */
async function provar(entradas, quantas: number, abrir, usar, previsto = doJogo) {
  const vistos = new Set<string>();
  const propriedade = fc.asyncProperty(entradas, async (entrada) => {
    let lido;
    try {
      lido = await abrir(entrada);
    } catch (erro) {
      if (!previsto(erro)) throw erro;
      const problemas = erro instanceof ErroDeArquivo ? erro.problemas : [{ linha: 1, coluna: 1 }];
      expect(problemas.length).toBeGreaterThan(0);
      expect(problemas.every(({ linha, coluna }) => linha >= 1 && coluna >= 1)).toBe(true);
    }
    vistos.add(lido === undefined ? 'recusado' : 'aceito');
    if (lido !== undefined) await usar(lido);
  });
  await fc.assert(propriedade, casos(quantas));
  expect([...vistos].sort()).toEqual(['aceito', 'recusado']);
}

function ligar(cartucho, ajustes = {}) {
  const pedido = { semente: 'a', escolhas: {}, ...ajustes };
  const tique = new ContainerModule(({ bind }) => {
    bind(VERBO).toResolvedValue(verboTique, [Partida]);
  });
  const mesa = new Mesa(new Container(), cartucho, pedido, { recomecar() {}, sair() {} }, tique);
  mesa.comecar();
  return mesa;
}

function mesaCom(chave: string, texto: string) {
  const mesa = new MesaDeMentira();
  anotarCriacoes(mesa, lerCriacoesAntigas(chave, texto) ?? {});
  return mesa;
}

function armazenamentoCom(pares: Record<string, string>) {
  const itens = new Map(Object.entries(pares));
  return () => ({
    get length() {
      return itens.size;
    },
    key: (i: number) => [...itens.keys()][i] ?? null,
    getItem: (chave: string) => itens.get(chave) ?? null,
    setItem: (chave: string, valor: string) => void itens.set(chave, valor),
    removeItem: (chave: string) => void itens.delete(chave),
  });
}

const emCsv = (linhas: string[]) => linhas.map((linha) => [...linha].join(';')).join('\r\n');
const formas = (linhas: string[]) => [
  linhas.join('\n'),
  `Meu desenho\n${emCsv(linhas)}`,
  linhas.map((linha) => `"${linha}",`).join('\n'),
];
const ARQUIVOS = {
  wumboss: [`Toca\n5;4\n${emCsv(DESENHOS.wumboss)}`],
  pacgo: formas(DESENHOS.pacgo),
  ervas: formas(DESENHOS.ervas),
  cobrinha: formas(DESENHOS.cobrinha),
  espaco: [ajustes, 'map;64;48\nship1,"Zé",1,"1,6",-16,-8,0,0.1'],
};

describe('os arquivos', () => {
  it('uma sala', () =>
    provar(
      bytesEstragados(...ARQUIVOS.wumboss),
      150,
      (bytes) =>
        revisarSala(textoDoMapa(bytes, new Revisao('a.csv')), catalogo, new Revisao('a.csv')),
      (sala) => abrirSemDesfazer({ sala }).jogar('leste,sul,olhar'),
    ));

  it.each(CARTUCHOS.map(({ id }) => id).filter((id) => id in ARQUIVOS))('um mapa de %s', (id) => {
    const cartucho = cartuchoDe(id)!;
    const usar = (mapa) => {
      const mesa = ligar(cartucho, { mapa });
      for (const comando of ['leste', 'tique 5', 'sul', 'tique 5']) mesa.enviar(comando);
      expect(cartucho.desenhar(mesa.partida.jogo, semCores)).not.toMatch(/undefined|NaN/);
    };
    const abrir = (bytes) => lerMapa(cartucho.formato, bytes, new Revisao('a'));
    return provar(bytesEstragados(...ARQUIVOS[id]), 150, abrir, usar);
  });

  it('qualquer um deles, no editor de mapas', () =>
    provar(
      fc.tuple(
        fc.constantFrom('a.csv', 'a.txt', 'a.ber', 'a.cobra'),
        bytesEstragados(...Object.values(ARQUIVOS).flat()),
      ),
      100,
      ([nome, bytes]) => abrirNoEditor(nome, bytes, JOGOS).mapa,
      (mapa) => expect(lerLink(escreverLink(mapa), JOGOS).mapa).toEqual(mapa),
    ));

  it('um sprite', () => {
    const cores = lerCores(new Map([[PALETA, paleta]]));
    const usar = (desenho) => {
      const { normal } = lerSprite(escreverDesenho(desenho), '', lerPaleta(paleta, ''));
      expect(normal.flat(2)).toHaveLength(256 * desenho.poses.get('normal').length);
    };
    return provar(textoEstragado(goblin), 100, (texto) => lerDesenho(texto, 'a', cores), usar);
  });

  it('a paleta', () =>
    provar(
      textoEstragado('# Cores\nK #15111e contorno\n1;#2a253a;chão'),
      100,
      (texto) => lerCores(new Map([[PALETA, texto]])),
      (cores) => cores.forEach(({ cor }) => expect(cor).toMatch(/^#[0-9a-f]{6}$/)),
    ));

  it('um jogo salvo, com o selo refeito', () => {
    const salvo = JSON.parse(dourado('salvamento/ouro/v1-sala-avulsa.json'));
    delete salvo.selo;
    const reselado = (texto: string) => JSON.stringify(selar(JSON.parse(texto)));
    return provar(
      jsonEstragado(JSON.stringify(salvo)).map(reselado),
      150,
      (texto) => carregar(raizFixa, texto),
      ({ jogar }) => jogar('leste,olhar,mochila,desfazer,esperar'),
    );
  });

  const base = async () => PEQUENO.capitulos.map(tirarEdicao);
  it.each([1, 2])('um progresso da versão %i, na oficina e na página da turma', (versao) => {
    const progresso = dourado(`ferramentas/progresso/progresso-v${versao}.json`);
    return provar(
      fc.oneof(jsonEstragado(progresso), textoEstragado(progresso)),
      150,
      async (texto) => ({ texto, caderno: await lerCaderno(texto, base) }),
      async ({ texto, caderno }) => {
        expect(await lerCaderno(escreverCaderno(caderno), base)).toEqual(caderno);
        const turma = new Turma(new Map([['2', { numero: 2, titulo: 'Dois' }]]), base);
        await turma.receber(new File([texto], 'a.json'));
        expect(planilha(turma, turma.estudantes)).not.toMatch(/NaN|Invalid/);
      },
      daOficina,
    );
  });

  const classe =
    "export class Rato extends Inimigo { static ficha = { id: 'rato', simbolo: 'z' } }";
  const zip = zipSync(
    { 'model/wumboss/entidades/inimigos/Rato.ts': strToU8(classe) },
    { mtime: 1e12 },
  );
  it.each([
    ['a.zip', zip],
    ['Rato.ts', classe],
  ])('o que se abre no laboratório: %s', (nome, conteudo) =>
    provar(
      bytesEstragados(conteudo),
      100,
      (bytes) => abrirNoLaboratorio(nome, bytes, new Map()),
      (arquivos) =>
        expect(abrirNoLaboratorio('a.zip', exportar(arquivos, new Map()), new Map())).toEqual(
          arquivos,
        ),
      daOficina,
    ),
  );
});

describe('o que fica guardado no navegador', () => {
  const estragado = (texto: string) => fc.oneof(jsonEstragado(texto), textoEstragado(texto));
  const guardado = JSON.parse(dourado('salvamento/ouro/v1-armazenamento.json'));
  const chaves = Object.keys(guardado);

  it('as partidas', () =>
    provar(
      fc
        .constantFrom(...chaves)
        .chain((chave) => estragado(guardado[chave]).map((texto) => ({ [chave]: texto }))),
      40,
      (troca) => {
        const partidas = new PartidasGuardadas(armazenamentoCom({ ...guardado, ...troca }));
        return partidas.listar().map(({ id }) => partidas.ler(id));
      },
      (textos) => textos.forEach((texto) => expect(JSON.parse(texto).salas).not.toEqual([])),
    ));

  it('os recordes', () =>
    provar(
      estragado(guardado['wumboss:recordes']),
      100,
      (texto) => {
        const recordes = new Recordes(armazenamentoCom({ 'wumboss:recordes': texto }));
        return recordes.problema ? undefined : recordes;
      },
      (recordes) => {
        const vitoria = { jogo: { situacao: 'vitoria', turno: 3 }, ajudas: new Set() };
        const opcoes = { semente: '__proto__', modo: 'classico' };
        recordes.registrar(opcoes, vitoria, 'uma');
        expect(recordes.melhorNaSemente(opcoes)).toBeLessThanOrEqual(3);
      },
    ));

  it('o bestiário', () =>
    provar(
      estragado('{"versao":1,"vistos":["goblin","orc"]}'),
      100,
      (texto) => {
        const bestiario = new Bestiario(armazenamentoCom({ 'wumboss:bestiario': texto }));
        return bestiario.conhecidas.size > 0 ? bestiario : undefined;
      },
      (bestiario) => expect([1, 2].map(() => bestiario.anotar('vespa'))).toEqual([true, false]),
    ));

  it('as marcas', () =>
    provar(
      estragado('{"versao":1,"valor":12}'),
      100,
      (texto) => new Recordes(armazenamentoCom({ 'wumboss:marca:a': texto })).marca('a'),
      (valor) => expect(Number.isFinite(valor)).toBe(true),
    ));

  it('um rascunho de mapa', () =>
    provar(
      estragado(
        JSON.stringify({ versao: 1, data: 1, jogo: 'pacgo', nome: 'A', linhas: DESENHOS.pacgo }),
      ),
      100,
      (texto) => new Rascunhos(mesaCom('wumboss:mapa:1', texto), JOGOS).listar().rascunhos[0],
      ({ mapa }) => conferir(mapa),
    ));

  it('o trabalho do laboratório', () =>
    provar(
      estragado(dourado('ferramentas/laboratorio/laboratorio-v1.json')),
      100,
      (texto) => {
        const { atual } = new Deposito(mesaCom('wumboss:laboratorio', texto));
        return atual.arquivos.size > 0 ? atual : undefined;
      },
      ({ arquivos }) => {
        lerCriacoes(arquivos);
        exportar(arquivos, new Map());
      },
    ));
});

describe('o que se digita', () => {
  it('o endereço do Wumboss', () =>
    provar(
      textoEstragado('#jogo=wumboss&semente=abc&modo=expedicao&heroi=cacadora'),
      100,
      (trecho) => {
        const pedido = lerEndereco(trecho, doWumboss, () => 'nova');
        return pedido && conferirOpcoes(opcoesDe(pedido), catalogo, MODOS).opcoes;
      },
      (opcoes) => abrirSala('@_', { semente: opcoes.semente }),
    ));

  it('o endereço de outro jogo', () =>
    provar(
      textoEstragado('#jogo=cobrinha&semente=abc&velocidade=2', '#jogo=ervas&semente=a&fase=2'),
      100,
      (trecho) => {
        const jogo = jogoDoEndereco(trecho, ['wumboss', 'cobrinha', 'ervas']) ?? 'wumboss';
        if (jogo === 'wumboss') return undefined;
        const cartucho = cartuchoDe(jogo);
        const pedido = lerEndereco(trecho, cartucho, () => 'nova');
        return (
          pedido && {
            cartucho,
            ...pedido,
            escolhas: conferirEscolhas(cartucho.opcoes, pedido.escolhas),
          }
        );
      },
      ({ cartucho, escolhas, semente }) => ligar(cartucho, { escolhas, semente }),
    ));

  it('o link de um mapa', () =>
    provar(
      textoEstragado(escreverLink(mapaDe('ervas', DESENHOS.ervas.join('/')))),
      100,
      (link) => lerLink(link, JOGOS).mapa,
      ({ linhas }) => expect(linhas).toEqual(DESENHOS.ervas),
    ));

  const comandos = textoEstragado(
    ...['mover norte', 'atacar 3 1', 'hero attack 3:1', 'equipar espada', 'beber elixir', 'ir 2 2'],
    ...['tique 3', 'jogador 2 leste', 'girar esquerda', 'parar motor', 'olhar', 'sul', 'ajuda'],
  );
  it.each(['wumboss', ...CARTUCHOS.map(({ id }) => id)])('um comando de %s', (id) => {
    const montar = () => (id === 'wumboss' ? abrirSala('@ep_g ____V').mesa : ligar(cartuchoDe(id)));
    let mesa = montar();
    const abrir = (texto: string) => mesa.obter(Interpretador).interpretar(texto) && texto;
    return provar(comandos, 150, abrir, (texto) => {
      if (mesa.partida.jogo.situacao !== 'jogando') mesa = montar();
      mesa.enviar(texto);
    });
  });

  it.each([
    [jogar, 'pacgo --semente abc --mapa=a.txt --json'],
    [simular, '--semente abc --partidas 3 --robo esperto'],
  ])('os argumentos do terminal (%#)', (subcomando, linha) =>
    provar(
      textoEstragado(linha),
      150,
      (texto) => {
        const pedido = lerPedido(texto.split(' '), subcomando);
        return { ...pedido, partidas: lerInteiro(pedido, 'partidas', 1, 9) ?? 1 };
      },
      ({ opcoes, partidas }) => {
        expect(Object.keys(subcomando.opcoes)).toEqual(expect.arrayContaining([...opcoes.keys()]));
        expect(`${partidas}`).toMatch(/^[1-9]$/);
      },
    ),
  );

  it('o nome de uma entidade nova', () =>
    provar(
      textoEstragado('Aranha Gigante'),
      150,
      (nome) => batizar(nome, []),
      // O nome vai para dentro de aspas e de comentários, no código da classe.
      ({ nome, classe }) => expect(`${classe} ${nome}`).toMatch(/^[A-Z]\w* [\p{L}\p{M}\d -]+$/u),
    ));
});
