// Um verbo escrito como docs/exemplos/contar.ts, mas que mexe no jogo por conta própria.
import { ContainerModule } from 'inversify';
import { expect, test, vi } from 'vitest';
import { VERBO } from '../../controller/tokens';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { comando } from '../../model/nucleo/Comando';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../model/nucleo/Partida';
import { cartucho } from '../../src/wumboss/cartucho';
import { moduloDeSalvamento, prepararReprise, salvarJogo } from '../../src/wumboss/jogoSalvo';
import { MesaSemTela } from '../../src/wumboss/MesaSemTela';
import { carregar, Gaveta, raizFixa } from './apoio';

const verbos = (partida) => {
  const dar = (tipo) => partida.jogo.heroi.guardar(partida.jogo.fabrica.criar(tipo, 'item'));
  const esperar = () => partida.executar(comando('esperar'));
  return {
    comprar: ({ argumentos }) => dar(argumentos[0]),
    ganhar() {
      dar('espada');
      partida.publicar('mudou', undefined);
    },
    forjar() {
      esperar();
      dar('espada');
      esperar();
    },
    furtar() {
      dar('espada');
      throw new JogadaRecusada('Pego no flagra.');
    },
    largar: () => dar('espada'),
    descansar: () => [esperar(), esperar()],
    cantar: () => partida.jogo.narrar('Lá, lá, lá.'),
    vencer: () => partida.jogo.terminar('vitoria'),
  };
};

const extensao = new ContainerModule(({ bind }) => {
  for (const nome of Object.keys(verbos({}))) {
    const verbo = (partida) => ({
      nome,
      descricao: nome,
      ler: (palavras) => palavras.slice(-1),
      executar: verbos(partida)[nome],
    });
    bind(VERBO).toResolvedValue(verbo, [Partida]);
  }
});
// É o que um arquivo em src/wumboss/extensoes/ faria.
const criar = cartucho.criar;
vi.spyOn(cartucho, 'criar').mockImplementation((...dados) => [...criar(...dados), extensao]);

function abrir() {
  const gaveta = new Gaveta();
  const guardadas = new PartidasGuardadas(() => gaveta);
  const opcoes = { semente: 'verbos', modo: 'classico' };
  const mesa = new MesaSemTela(raizFixa, opcoes, moduloDeSalvamento(guardadas));
  mesa.comecar();
  return { mesa, guardadas, partida: mesa.partida, jogo: mesa.partida.jogo };
}

const temEspada = ({ heroi }) => heroi.procurar('espada') !== undefined;

test.each(['Comprar (já!) 007 espada', 'ganhar', 'forjar', 'furtar', 'largar faquinha'])(
  '"%s" é salvo, desfeito e revisto como qualquer jogada',
  (texto) => {
    const { mesa, guardadas, jogo } = abrir();
    mesa.enviar(texto);
    const salvo = carregar(raizFixa, guardadas.ler(guardadas.listar()[0].id));
    expect([temEspada(salvo.jogo), salvo.avisos]).toEqual([true, []]);
    salvo.jogar('desfazer');
    expect([temEspada(salvo.jogo), salvo.jogo.turno]).toEqual([false, 0]);

    mesa.enviar('esperar');
    mesa.enviar('desfazer');
    expect(temEspada(jogo)).toBe(true);

    const reprise = prepararReprise(raizFixa, salvarJogo(mesa));
    const plateia = new MesaSemTela(raizFixa, reprise.opcoes, reprise.modulo);
    for (const um of reprise.comandos) plateia.enviar(um);
    expect(plateia.partida.jogo.resumir()).toEqual(jogo.resumir());
    expect(temEspada(plateia.partida.jogo)).toBe(true);

    mesa.enviar('desfazer');
    expect([temEspada(jogo), jogo.turno]).toEqual([false, 0]);
  },
);

test('um verbo que só fala, ou só dá comandos, não vira um lance', () => {
  const { mesa, partida } = abrir();
  const narrados = [];
  partida.observar('narrou', ({ texto }) => narrados.push(texto));
  for (const texto of ['cantar', 'descansar', 'dica', 'mapa', 'olhar']) mesa.enviar(texto);
  expect(narrados).toEqual(['Lá, lá, lá.']);
  expect(partida.historico.map((lance) => lance.comando.verbo)).toEqual(['esperar', 'esperar']);
});

test('um verbo que termina a partida é anunciado uma vez', () => {
  const { mesa, partida } = abrir();
  const fins = [];
  partida.observar('terminou', ({ situacao }) => fins.push(situacao));
  mesa.enviar('vencer');
  mesa.enviar('comprar espada');
  expect(fins).toEqual(['vitoria']);
});
