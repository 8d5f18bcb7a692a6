import { posix } from 'node:path';
import { Container } from 'inversify';
import { describe, expect, it, vi } from 'vitest';
import { lerSala } from '../../../../controller/arquivos/lerSala';
import { Caititu } from '../../../../docs/exemplos/Caititu';
import { Caju } from '../../../../docs/exemplos/Caju';
import { Capoeirista } from '../../../../docs/exemplos/Capoeirista';
import { cartucho } from '../../../../docs/exemplos/cartucho';
import { instalar } from '../../../../docs/exemplos/cavernaDaTurma';
import { Cometa } from '../../../../docs/exemplos/Cometa';
import { modulo } from '../../../../docs/exemplos/contar';
import { Farofa } from '../../../../docs/exemplos/Farofa';
import { Fonte } from '../../../../docs/exemplos/Fonte';
import { Fresta } from '../../../../docs/exemplos/Fresta';
import { Goiaba } from '../../../../docs/exemplos/Goiaba';
import { Guarana, Revigorado } from '../../../../docs/exemplos/Guarana';
import { Marimbondo } from '../../../../docs/exemplos/Marimbondo';
import { Pequi } from '../../../../docs/exemplos/Pequi';
import { QueroQuero } from '../../../../docs/exemplos/QueroQuero';
import { modo } from '../../../../docs/exemplos/treino';
import { Visagem } from '../../../../docs/exemplos/Visagem';
import { ErvasEPeste } from '../../../../model/ervas/ErvasEPeste';
import { Elenco } from '../../../../model/espaco/Elenco';
import { Espaco } from '../../../../model/espaco/Espaco';
import { Catalogo } from '../../../../model/nucleo/Catalogo';
import { Submundo } from '../../../../model/wumboss/Submundo';
import { conferirExemplos } from '../../../../ferramentas/site/api/conferirExemplos';
import { lerExemplos, trechoDe } from '../../../../ferramentas/site/api/lerExemplos';
import { Mesa } from '../../../../src/Mesa';
import { Menus } from '../../../../controller/pagina/Menus';
import { cartucho as wumboss } from '../../../../src/wumboss/cartucho';
import { moduloDoSubmundo } from '../../../../src/wumboss/moduloDoSubmundo';
import { lerJogo } from '../../../../ferramentas/capitulos/lerCapitulos';
import { cobrinhaEm } from '../../../apoio/cobrinha';
import { abrir, abrirSala, catalogoFixo, dar, raizExigente } from '../../../apoio/partidas';
import { jogar as jogarErvas, PECAS } from '../../../model/ervas/apoio';
import { corredor, jogar as jogarPacGo } from '../../../model/pacgo/apoio';

// As receitas e o programa da biblioteca, que também são exemplos, têm os seus próprios testes.
const EXEMPLOS = lerExemplos();
const JOGO = lerJogo();
const ENTIDADES = [Caititu, QueroQuero, Goiaba, Guarana, Revigorado, Fonte, Fresta, Capoeirista];
const arena = (desenho: string) => abrirSala(desenho, {}, ...ENTIDADES);
const semSessao = { recomecar() {}, sair() {} };

describe('a lista de exemplos', () => {
  it('cobre todas as classes de base e todos os ganchos, e só cita o que existe', () => {
    expect(conferirExemplos(EXEMPLOS, JOGO)).toEqual([]);
    expect(
      EXEMPLOS.flatMap(({ alvos }) => alvos.map(({ simbolo }) => posix.basename(simbolo))),
    ).toEqual(
      expect.arrayContaining('Heroi Verbo Partida Modo Extensao Cartucho criarPartida'.split(' ')),
    );
  });

  it('acusa o gancho novo, o membro renomeado e a classe que sumiu, mas não uma entidade nova', () => {
    const base =
      'export abstract class Base {\n  /** Gancho: x. */\n  protected aoX() {}\n  aoY?();\n}';
    const jogo = new Map([
      ...JOGO,
      ['model/novo/Base.ts', base],
      ['model/wumboss/entidades/Base.ts', base],
      ['model/wumboss/Arma.ts', JOGO.get('model/wumboss/Arma.ts')!.replace('aoAcertar', 'aoFerir')],
    ]);
    jogo.delete('controller/Verbo.ts');
    expect(conferirExemplos(EXEMPLOS, jogo)).toEqual([
      'docs/receitas.md cita model/wumboss/Arma.aoAcertar, que não existe.',
      'docs/exemplos/contar.ts cita controller/Verbo, que não existe.',
      'Falta em docs/exemplos/ um exemplo de model/wumboss/Arma.aoFerir.',
      'Falta em docs/exemplos/ um exemplo de model/novo/Base.',
      'Falta em docs/exemplos/ um exemplo de model/novo/Base.aoX.',
      'Falta em docs/exemplos/ um exemplo de model/novo/Base.aoY.',
    ]);
  });

  it('mostra importações que funcionam na pasta em que o exemplo vai ser salvo', () => {
    const destinos = EXEMPLOS.map(({ destino }) => destino);
    const importados = EXEMPLOS.flatMap(({ codigo, destino }) =>
      [...codigo.matchAll(/from '(\..+)'/g)].map(([, caminho]) =>
        posix.join(destino, '..', `${caminho}.ts`),
      ),
    );
    expect(importados).toContain('model/pescaria/Pescaria.ts');
    expect(importados.filter((nome) => !JOGO.has(nome) && !destinos.includes(nome))).toEqual([]);
  });

  it('recorta de um exemplo só o método pedido', () => {
    const { codigo } = EXEMPLOS.find(({ destino }) => destino.endsWith('/Caititu.ts'))!;
    expect(trechoDe(codigo, 'acalmar')).toBe(
      'override acalmar(): void {\n  super.acalmar();\n  this.bravo = false;\n}',
    );
  });
});

describe('os exemplos do Wumboss', () => {
  it('têm símbolos que o leitor de salas aceita', () => {
    const { planta } = lerSala(
      'P,P,P,P,P,P,P,P,P\nP,@,n,v,z,l,&,%,P\nP,P,P,P,P,P,P,P,P',
      'sala',
      catalogoFixo(...ENTIDADES),
    );
    expect(planta.linhas[1]).toBe('P@nvzl&%P');
  });

  it('o Caititu fica bravo ao apanhar, e se acalma', () => {
    const { jogo, jogar } = arena('@nV');
    const [caititu] = jogo.sala.inimigos;
    const humor = () => [caititu.pose, caititu.podePisar(jogo.sala.celula({ x: 3, y: 1 }).terreno)];
    jogar('leste');
    expect([...humor(), jogo.heroi.vida]).toEqual(['bravo', true, 7]);
    caititu.acalmar();
    expect(humor()).toEqual(['normal', false]);
  });

  it('o Quero-quero acorda quem está fora da vista', () => {
    const alerta = (desenho) => arena(desenho).jogo.sala.inimigos.at(-1)!.alerta;
    expect(['@_g______g', '@_v______g'].map(alerta)).toEqual([false, true]);
  });

  it('a goiaba só se gasta em quem está ferido, e o guaraná cura por três turnos', () => {
    const { jogo, jogar, mensagens } = arena('>@zl');
    const { heroi } = jogo;
    jogar('leste, usar goiaba');
    expect(mensagens.at(-1)).toContain('Guarde a goiaba');
    const { quantidade } = heroi.procurar('goiaba')!;
    heroi.receberDano(8, heroi, jogo);
    jogar('usar goiaba');
    expect([heroi.vida, heroi.procurar('goiaba')!.quantidade]).toEqual([4, quantidade - 1]);
    jogar('leste, esperar, esperar, esperar');
    expect([heroi.vida, heroi.procurar('guarana')]).toEqual([7, undefined]);
  });

  it('a fonte só cura em uma sala sem inimigos, e a fresta barra a armadura', () => {
    const vidaNaFonte = (desenho) => {
      const { jogo, jogar } = arena(desenho);
      jogo.heroi.receberDano(5, jogo.heroi, jogo);
      jogar('leste, esperar');
      return jogo.heroi.vida;
    };
    expect(['>@&Pg', '>@&'].map(vidaNaFonte)).toEqual([5, 7]);

    const { jogo, jogar } = arena('>@%%');
    jogar('leste');
    dar(jogo, 'armadura');
    jogar('leste');
    expect(jogo.heroi.posicao.x).toBe(3);
  });

  it('a Capoeirista entra na expedição e dá a rasteira', () => {
    const { jogo } = abrir({ modo: 'expedicao', heroi: 'capoeirista' }, ...ENTIDADES);
    const orc = jogo.fabrica.criar('orc', 'inimigo');
    orc.golpear(jogo.heroi, jogo);
    expect(orc.vida).toBe(orc.vidaMaxima - 1);
  });

  it('o verbo responde', () => {
    const mesa = new Mesa(raizExigente(), wumboss, { semente: 'a' }, semSessao, modulo);
    const aviso = vi.fn();
    mesa.partida.observar('avisou', aviso);
    mesa.enviar('placar');
    expect(aviso).toHaveBeenCalledWith({ texto: 'Inimigos derrotados: 0.' });
  });

  it('o modo monta a arena', () => {
    const conteiner = new Container({ parent: raizExigente(), defaultScope: 'Singleton' });
    const opcoes = { semente: 'a', modo: modo.id, heroi: 'heroi' };
    conteiner.load(moduloDoSubmundo(opcoes, catalogoFixo()), modo.modulo);
    const { sala } = conteiner.get(Submundo);
    expect([sala.inimigos.length, sala.itens.length]).toEqual([2, 1]);
  });

  it('a extensão põe o botão no título', () => {
    const pagina = { menus: new Menus(), visitar: vi.fn() };
    instalar(pagina);
    pagina.menus.montar('titulo', undefined).acoes[0].fazer();
    expect(pagina.visitar).toHaveBeenCalledWith({ semente: 'turma-7', modo: 'classico' });
  });
});

describe('os exemplos dos outros jogos', () => {
  it('o caju vale três', () => {
    const jogo = cobrinhaEm('..>... ###### ######', { frutas: [Caju] });
    while (jogo.pontos === 0 && jogo.avancar());
    expect(jogo.pontos).toBe(3);
  });

  it('o pequi devolve uma vida, e a Visagem anda mais devagar', () => {
    const jogo = corredor('#GQ.......F#', { entidades: [Pequi, Visagem], nivel: 'dificil' });
    jogo.jogadores[0].vidas = 1;
    jogarPacGo(jogo, 'leste', 6);
    expect(jogo.jogadores[0].vidas).toBe(2);
    expect(jogo.fantasmas[0].posicao.x).toBe(jogo.fantasmas[0].inicio.x - 2);
  });

  it('o marimbondo só voa depois da colheita', () => {
    const jogo = new ErvasEPeste(
      ['11111', '10M01', '10001', '1PCE1', '11111'],
      new Catalogo([...PECAS.classes, Marimbondo]),
    );
    jogarErvas(jogo, '|||l|');
    expect(jogo.situacao).toBe('jogando');
    jogarErvas(jogo, '|');
    expect(jogo.situacao).toBe('derrota');
  });

  it('a Farofa pilota, e o cometa cruza o céu', () => {
    const jogo = new Espaco(new Elenco(new Catalogo([Farofa, Cometa])), {});
    for (let i = 0; i < 60; i++) jogo.avancar();
    expect(jogo.jogadores[0].gato).toBeInstanceOf(Farofa);
    expect(jogo.corpos.find(({ tipo }) => tipo === 'cometa')!.posicao.x).toBeGreaterThan(-20);
  });

  it.each([
    [2, 'derrota'],
    [3, 'vitoria'],
    [5, 'derrota'],
  ])('na pescaria, puxar no tique %i é %s', (tiques, situacao) => {
    const mesa = new Mesa(
      new Container(),
      cartucho,
      { semente: 'a', escolhas: {}, mapa: '~~~' },
      semSessao,
    );
    for (let i = 0; i < tiques; i++) mesa.partida.avancar();
    mesa.enviar('puxar');
    expect(mesa.partida.jogo.situacao).toBe(situacao);
  });
});
