import { expect, test } from 'vitest';
import { conferirAventura } from '../../controller/arquivos/aventura/conferirAventura';
import { Revisao } from '../../controller/arquivos/Revisao';
import { criarCatalogo } from '../../src/biblioteca';
import { prepararReprise } from '../../src/wumboss/jogoSalvo';
import { raizExigente } from '../apoio/partidas';
import { esperarIguais, montar, radiografar } from '../salvamento/apoio';
import { abrir, chegarA, COMANDOS, ROTEIRO, TEXTO } from './roteiro';

test('o arquivo passa na conferência sem nenhum aviso', () => {
  const revisao = new Revisao('o-sono-roubado.txt');
  expect(conferirAventura(TEXTO, criarCatalogo(), revisao).salas).toHaveLength(12);
  expect(revisao.avisos).toEqual([]);
});

test.each(['wumboss', 'outra'])('o roteiro vence sem um arranhão, na semente %s', (semente) => {
  const { jogo, jogar, recusas, mensagens } = abrir({ semente, desfazer: false });
  for (const [sala, trecho] of ROTEIRO) {
    expect([jogo.sala.nome, jogo.situacao]).toEqual([sala, 'jogando']);
    jogar(trecho);
  }
  expect([jogo.situacao, jogo.turno, recusas]).toEqual(['vitoria', 392, []]);
  expect(jogo.caverna.salas.every(({ visitada }) => visitada)).toBe(true);
  expect(mensagens.filter((texto) => / você: \d+ de dano/.test(texto))).toEqual([]);
});

test('as jogadas que mexem em alguma coisa se desfazem inteiras', () => {
  const { jogo, enviar, mensagens } = abrir();
  const vistas = new Set<string>();
  enviar('olhar');
  for (const comando of COMANDOS.slice(0, -1)) {
    const antes = radiografar(jogo);
    const lidas = mensagens.length;
    enviar(comando);
    // Desfazer joga tudo de novo, e custa caro: basta a primeira vez de cada mensagem.
    const novas = mensagens.slice(lidas).filter((texto) => !vistas.has(texto));
    if (
      !novas.some((texto) =>
        /portão|laje|redemoinho|pilão|morto|Cuca Insone caiu|Negócio|lado\./i.test(texto),
      )
    )
      continue;
    for (const texto of novas) vistas.add(texto);
    enviar('desfazer');
    esperarIguais(radiografar(jogo), antes);
    enviar(comando);
  }
  enviar(COMANDOS.at(-1)!);
  expect([...vistas]).toContainEqual(expect.stringMatching(/monta no pilão/));
  expect(jogo.situacao).toBe('vitoria');
}, 120_000);

test('a partida vence passando de jogo salvo em jogo salvo, e a reprise dá no mesmo', () => {
  const direta = abrir({ desfazer: false });
  let aberta = abrir();
  const momentos: string[] = [];
  for (const comando of COMANDOS) {
    direta.enviar(comando);
    aberta.enviar(comando);
    // Salva a cada sala, a cada conversa e a cada pose da Cuca.
    const { sala, conversa, situacao } = direta.jogo;
    const cuca = sala.personagens.find(({ tipo }) => tipo.startsWith('cuca'));
    const momento = [sala.numero, conversa?.com.tipo, cuca?.pose].join(' ');
    if (momentos.includes(momento) || situacao !== 'jogando') continue;
    momentos.push(momento);
    aberta = abrir({ aventura: undefined, salvo: aberta.salvar() });
    esperarIguais(radiografar(aberta.jogo), radiografar(direta.jogo));
  }
  expect(momentos).toEqual(expect.arrayContaining(['12  rabanada', '12  voando', '12  tonta']));
  expect(aberta.jogo.situacao).toBe('vitoria');

  const raiz = raizExigente(criarCatalogo());
  const { opcoes, modulo, comandos } = prepararReprise(raiz, aberta.salvar());
  const plateia = montar(raiz, opcoes, modulo);
  comandos.forEach(plateia.jogar);
  esperarIguais(radiografar(plateia.jogo), radiografar(direta.jogo));
}, 120_000);

test('quem bate na Cuca sem nunca desviar se machuca, e empaca quando ela voa', () => {
  const { jogo, jogar, recusas } = chegarA('Cozinha da Cuca', { desfazer: false });
  const [cuca] = jogo.sala.hostis;
  for (let i = 0; i < 30 && cuca.podeSerAtacado; i++) {
    const [dx, dy] = (['x', 'y'] as const).map((e) => cuca.posicao[e] - jogo.heroi.posicao[e]);
    jogar(dy === 0 ? (dx > 0 ? 'l' : 'o') : dy > 0 ? 's' : 'n');
  }
  expect([cuca.pose, recusas]).toEqual(['voando', []]);
  expect(jogo.heroi.vida).toBeLessThan(10);
  const vida = cuca.vida;
  jogar('.'.repeat(12));
  expect([jogo.situacao, cuca.vida]).toEqual(['derrota', vida]);
});
