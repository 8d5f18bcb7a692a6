import { ContainerModule, type Container } from 'inversify';
import { ajustesDe } from '../../controller/wumboss/ajustes';
import { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { Caverna } from '../../model/wumboss/Caverna';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import { RoboEsperto } from '../../model/wumboss/robos/RoboEsperto';
import { Mesa } from '../../src/Mesa';
import { criarRaiz } from '../../src/raiz';
import { PLANTAS } from '../../src/tokens';
import { cartucho as wumboss } from '../../src/wumboss/cartucho';
import { moduloDeSalvamento } from '../../src/wumboss/jogoSalvo';
import { simular } from '../../ferramentas/terminal/simulacao';
import { Gaveta } from '../apoio/Gaveta';
import { custoDe, revezar } from './processador';
import { numero, type Linha } from './tabela';

const OPCOES = { semente: 'bancada-1', modo: 'classico' };
const SEM_SESSAO = { recomecar() {}, sair() {} };
const META = 2;

/** Acrescenta à caverna salas povoadas e já visitadas, sem mudar o que acontece nas dez primeiras. */
function cavernaCom(total: number): ContainerModule {
  return new ContainerModule(({ onActivation }) => {
    onActivation(Caverna, (contexto, { salas, inicio }) => {
      const [fabrica, sorteio] = [contexto.get(FabricaDeSala), contexto.get(Sorteio)];
      const plantas = [...contexto.get(PLANTAS).values()].flat();
      const { estado } = sorteio;
      const todas = [...salas];
      while (todas.length < total) {
        const etapa = { modo: 'classico', profundidade: todas.length, ataque: Infinity };
        const sala = fabrica.criar(plantas[todas.length % plantas.length], todas.length + 1, etapa);
        todas.push(Object.assign(sala, { visitada: true }));
      }
      sorteio.estado = estado;
      return new Caverna(todas, inicio);
    });
  });
}

/** Os milissegundos de cada comando de uma vitória, jogada depois de tantos turnos de espera. */
function custoDoTurno(raiz: Container, vitoria: readonly string[], salas: number, espera: number) {
  const gaveta = new Gaveta();
  const guardadas = new PartidasGuardadas(() => gaveta);
  const mesa = new Mesa(
    raiz,
    wumboss,
    ajustesDe(OPCOES),
    SEM_SESSAO,
    cavernaCom(salas),
    moduloDeSalvamento(guardadas),
  );
  mesa.comecar();
  for (let i = 0; i < espera; i++) mesa.enviar('esperar');
  const custo = custoDe(() => vitoria.forEach((texto) => mesa.enviar(texto)));

  const { caverna, turno } = mesa.partida.jogo;
  const salva = guardadas.listar()[0]?.resumo;
  if (salva?.situacao !== 'vitoria' || salva.turno !== turno || caverna.salas.length !== salas) {
    throw new Error(`A vitória com ${salas} salas e ${espera} turnos de espera não ficou salva.`);
  }
  mesa.encerrar();
  return custo / vitoria.length;
}

/** Compara o custo dos mesmos turnos em uma caverna maior, e em uma partida mais longa. */
export async function medirTurnos(): Promise<Linha[]> {
  const raiz = criarRaiz();
  const { comandos } = simular(raiz, OPCOES, new RoboEsperto());
  const comparar = async (medida: string, ...casos: [salas: number, espera: number][]) => {
    const [base, maior] = await revezar(
      ...casos.map((caso) => () => custoDoTurno(raiz, comandos, ...caso)),
    );
    const valor = `${numero(maior / base, 2)}× (${numero(maior, 2)} ms contra ${numero(base, 2)} ms)`;
    return { medida, valor, meta: `≤ ${META}×`, cumpriu: maior / base <= META };
  };
  return [
    await comparar('Turno com salvamento, 100 salas contra 10', [10, 0], [100, 0]),
    await comparar(
      'Turno com salvamento, após 10.000 turnos contra 1.000',
      [10, 1000],
      [10, 10_000],
    ),
  ];
}
