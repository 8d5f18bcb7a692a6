// Os arquivos de ouro/ foram salvos por versões que já saíram. Nunca os refaça: escreva uma migração.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { Recordes } from '../../controller/pagina/Recordes';
import { moduloDeSalvamento } from '../../src/wumboss/jogoSalvo';
import {
  avancar,
  carregar,
  comChavesInvertidas,
  esperarIguais,
  Gaveta,
  radiografar,
  raizCom,
  raizFixa,
} from './apoio';
import { Bruxa, Camaleao, Pele, Praga } from './entidadesDeAluno';

const ler = (nome: string) => readFileSync(new URL(`ouro/${nome}.json`, import.meta.url), 'utf8');
const gavetaDeOuro = () => new Gaveta(new Map(Object.entries(JSON.parse(ler('v1-armazenamento')))));

test.each([
  [
    'v1-classico',
    {
      situacao: 'jogando',
      turno: 120,
      sala: 5,
      salas: 10,
      heroi: 'heroi',
      posicao: { x: 6, y: 6 },
      dano: 0,
      mochila: 'faquinha flecha capacete elixir espada',
      inimigos: 'goblin',
      lances: 124,
      ajudas: ['desfazer'],
    },
  ],
  [
    'v1-sala-avulsa',
    {
      situacao: 'jogando',
      turno: 3,
      sala: 1,
      salas: 1,
      heroi: 'heroi',
      posicao: { x: 3, y: 1 },
      dano: 0,
      mochila: 'faquinha elixir espada',
      inimigos: 'wumboss gatinho',
      lances: 5,
      ajudas: [],
    },
  ],
  [
    'v1-expedicao',
    {
      situacao: 'jogando',
      turno: 90,
      sala: 6,
      salas: 11,
      heroi: 'cacadora',
      posicao: { x: 10, y: 1 },
      dano: 0,
      mochila: 'arco flecha faquinha tocha espada armadura',
      inimigos: 'goblin gosma',
      lances: 90,
      ajudas: [],
    },
  ],
  [
    'v1-derrota',
    {
      situacao: 'derrota',
      turno: 56,
      sala: 3,
      salas: 10,
      heroi: 'heroi',
      posicao: { x: 5, y: 5 },
      dano: 10,
      mochila: 'faquinha flecha espada tocha',
      inimigos: 'serpente goblin',
      lances: 57,
      ajudas: [],
    },
  ],
  [
    'v1-aluno',
    {
      situacao: 'jogando',
      turno: 3,
      sala: 1,
      salas: 1,
      heroi: 'heroi',
      posicao: { x: 1, y: 1 },
      dano: 1,
      mochila: 'faquinha',
      inimigos: 'teste-bruxa',
      lances: 3,
      ajudas: [],
    },
  ],
])('%s abre como foi salvo, e o jogo segue', (nome, esperado) => {
  const aberto = carregar(raizCom(Bruxa, Praga), ler(nome));
  const { jogo, partida } = aberto;
  const tipos = (entidades) => entidades.map(({ tipo }) => tipo).join(' ');
  expect({
    situacao: jogo.situacao,
    turno: jogo.turno,
    sala: jogo.sala.numero,
    salas: jogo.caverna.salas.length,
    heroi: jogo.heroi.tipo,
    posicao: jogo.heroi.posicao,
    dano: jogo.heroi.vidaMaxima - jogo.heroi.vida,
    mochila: tipos(jogo.heroi.mochila),
    inimigos: tipos(jogo.sala.inimigos),
    lances: partida.historico.length,
    ajudas: [...partida.ajudas],
  }).toEqual(esperado);

  avancar(aberto, 30);
  aberto.jogar('esperar');
  if (esperado.situacao === 'jogando') expect(jogo.turno).toBeGreaterThan(esperado.turno);
  else expect(aberto.recusas).toEqual([expect.stringMatching(/já acabou/)]);
});

test('os campos particulares e as referências da versão 1 continuam valendo', () => {
  const { heroi } = carregar(raizFixa, ler('v1-sala-avulsa')).jogo;
  expect([
    heroi.arma?.tipo,
    heroi.efeitos[0].tipo,
    heroi.procurar('elixir')?.turnosDeEspera,
  ]).toEqual(['espada', 'furia', 14]);
  const { jogo } = carregar(raizCom(Bruxa, Praga), ler('v1-aluno'));
  expect((jogo.sala.inimigos[0] as Bruxa).alvo).toBe(jogo.heroi);
});

test.each(['v1-classico', 'v1-expedicao', 'v1-sala-avulsa', 'v1-derrota'])(
  '%s abre com as chaves em outra ordem, mas não com um valor trocado',
  (nome) => {
    const invertido = comChavesInvertidas(ler(nome));
    const { jogo } = carregar(raizFixa, invertido);
    esperarIguais(radiografar(jogo), radiografar(carregar(raizFixa, ler(nome)).jogo));
    expect(() => carregar(raizFixa, invertido.replace('"turno":', '"turno":1'))).toThrow(/selo/);
  },
);

test.each(['v1-sala-avulsa', 'v1-aluno'])(
  '%s ainda desfaz o que veio antes de ser salvo',
  (nome) => {
    const { jogo, jogar, avisos } = carregar(raizCom(Bruxa, Praga), ler(nome));
    expect(avisos).toEqual([]);
    jogar('desfazer');
    expect(jogo.turno).toBe(2);
  },
);

test.each([
  ['jogando de novo, da base', Camaleao, 0],
  [
    'pelo retrato',
    class extends Camaleao {
      agir(jogo) {
        super.agir(jogo);
        this.defesa++;
      }
    },
    1,
  ],
])('v2-aluno abre %s', (_como, Classe, quantosAvisos) => {
  const { jogo, avisos } = carregar(raizCom(Classe), ler('v2-aluno'));
  const [{ pele, cores, sorteio }] = jogo.sala.inimigos as Camaleao[];
  expect([jogo.turno, cores]).toEqual([3, [{ $: 1 }, { $: 2 }, { $: 3 }]]);
  expect(pele).toBeInstanceOf(Pele);
  expect(pele.dono).toBe(jogo.sala.inimigos[0]);
  expect(pele.cores).toBe(cores);
  expect(sorteio).toBe(jogo.sorteio);
  expect(avisos).toHaveLength(quantosAvisos);
});

test('a partida guardada pela versão 1 abre, e continua na mesma vaga', () => {
  const gaveta = gavetaDeOuro();
  const guardadas = new PartidasGuardadas(() => gaveta);
  const [{ id }] = guardadas.listar();
  const { jogo, jogar } = carregar(
    raizFixa,
    guardadas.ler(id),
    moduloDeSalvamento(guardadas, { vaga: id }),
  );
  esperarIguais(radiografar(jogo), radiografar(carregar(raizFixa, ler('v1-classico')).jogo));
  jogar('esperar');
  expect(guardadas.listar()).toMatchObject([{ id, resumo: { turno: 121 } }]);
});

test('os recordes da versão 1 abrem', () => {
  expect(new Recordes(gavetaDeOuro).listar()).toEqual([
    {
      modo: 'classico',
      heroi: 'heroi',
      vitorias: 1,
      derrotas: 1,
      melhor: { semente: 'ouro', turnos: 247 },
      sementes: [{ semente: 'ouro', turnos: 247 }],
    },
  ]);
});
