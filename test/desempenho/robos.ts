import { setImmediate as darAVez } from 'node:timers/promises';
import { criarRaiz } from '../../src/raiz';
import { MODOS } from '../../src/wumboss/Modo';
import { ROBOS, simular } from '../../ferramentas/terminal/simulacao';

/** As metas valem para o herói e a dificuldade padrão de cada modo. */
const METAS = {
  esperto: {
    texto: 'vencer todas, em menos de 1 s por partida',
    cumpre: (taxa: number, ms: number) => taxa === 1 && ms < 1000,
  },
  ingenuo: {
    texto: 'vencer de 5% a 35%',
    cumpre: (taxa: number) => taxa >= 0.05 && taxa <= 0.35,
  },
};

const media = (numeros: number[]) => numeros.reduce((a, b) => a + b, 0) / numeros.length;

async function medirRobo(raiz, nome: string, opcoes, { sementes, prefixo }) {
  const Robo = ROBOS.get(nome)!;
  const partidas = [];
  for (let i = 1; i <= sementes; i++) {
    const inicio = performance.now();
    const partida = simular(raiz, { ...opcoes, semente: `${prefixo}-${i}` }, new Robo());
    partidas.push({ ...partida, comandos: [], ms: performance.now() - inicio });
    await darAVez();
  }
  const perdidas = partidas.filter(({ situacao }) => situacao !== 'vitoria');
  const taxa = 1 - perdidas.length / sementes;
  const tempos = partidas.map(({ ms }) => ms);
  const padrao = !opcoes.heroi && !opcoes.dificuldade;
  const cumpriu = !padrao || METAS[nome].cumpre(taxa, media(tempos));

  console.log(`\n${[nome, ...Object.values(opcoes)].filter(Boolean).join(', ')}`);
  console.log(
    `  vitórias: ${sementes - perdidas.length} de ${sementes} (${(100 * taxa).toFixed(1)}%)`,
  );
  console.log(
    `  tempo: ${media(tempos).toFixed(0)} ms em média, ${Math.max(...tempos).toFixed(0)} ms na pior`,
  );
  console.log(`  turnos: ${media(partidas.map(({ turno }) => turno)).toFixed(0)} em média`);
  console.log(`  vida no fim: ${media(partidas.map(({ vida }) => vida)).toFixed(1)} em média`);
  const causas = perdidas.map(({ algoz }) => algoz ?? 'desistência');
  for (const causa of new Set(causas)) {
    const quais = perdidas.filter((_, i) => causas[i] === causa).map(({ semente }) => semente);
    console.log(`  perdeu para ${causa}: ${quais.length} (${quais.slice(0, 3).join(', ')})`);
  }
  if (padrao) console.log(`  meta, ${METAS[nome].texto}: ${cumpriu ? 'cumprida' : 'NÃO CUMPRIDA'}`);
  return cumpriu;
}

/** Põe cada robô para jogar cada modo, e diz se todas as metas foram cumpridas. */
export async function medirRobos({ modo, robo, heroi, dificuldade, ...amostra }) {
  const raiz = criarRaiz();
  const modos = modo ? [modo] : MODOS.map(({ id }) => id);
  const robos = robo ? [robo] : [...ROBOS.keys()];
  const metas = [];
  for (const id of modos) {
    for (const nome of robos)
      metas.push(await medirRobo(raiz, nome, { modo: id, heroi, dificuldade }, amostra));
  }
  return metas.every(Boolean);
}
