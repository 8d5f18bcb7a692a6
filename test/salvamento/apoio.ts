import { expect } from 'vitest';
import { ajustesDe } from '../../controller/wumboss/ajustes';
import { Catalogo } from '../../model/nucleo/Catalogo';
import { escreverComando } from '../../model/nucleo/Comando';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { RoboIngenuo } from '../../model/wumboss/robos/RoboIngenuo';
import { Mesa } from '../../src/Mesa';
import { cartucho as wumboss } from '../../src/wumboss/cartucho';
import { abrirJogoSalvo } from '../../src/wumboss/jogoSalvo';
import { catalogoFixo, raizExigente } from '../apoio/partidas';

export { Gaveta } from '../apoio/Gaveta';

export const raizFixa = raizExigente();
export const CLASSICO = { semente: 'teste', modo: 'classico' };

/** As opções de uma sala avulsa, desenhada sem as paredes em volta. */
export function sala(desenho: string, semente = 'teste') {
  const miolo = desenho.split(' ');
  const parede = 'P'.repeat(miolo[0].length + 2);
  const linhas = [parede, ...miolo.map((linha) => `P${linha}P`), parede];
  return { semente, modo: 'classico', sala: { nome: 'Teste', linhas } };
}

/** Uma raiz em que estas classes tomam o lugar das que têm o mesmo id. */
export function raizCom(...classes) {
  const ids = classes.map(({ ficha }) => ficha.id);
  const outras = catalogoFixo().classes.filter(({ ficha }) => !ids.includes(ficha.id));
  return raizExigente(new Catalogo([...outras, ...classes]));
}

export function montar(raiz, opcoes, ...modulos) {
  const mesa = new Mesa(
    raiz,
    wumboss,
    ajustesDe(opcoes),
    { recomecar() {}, sair() {} },
    ...modulos,
  );
  const { partida } = mesa;
  const avisos: string[] = [];
  const recusas: string[] = [];
  const eventos: string[] = [];
  partida.observar('avisou', ({ texto }) => avisos.push(texto));
  partida.observar('recusou', ({ motivo }) => recusas.push(motivo));
  for (const tipo of ['comecou', 'mudou', 'restaurou', 'entrou', 'alertou', 'terminou'] as const) {
    partida.observar(tipo, () => eventos.push(tipo));
  }
  mesa.comecar();
  const jogar = (textos: string) => textos.split(',').forEach((texto) => mesa.enviar(texto));
  return { mesa, partida, jogo: partida.jogo, avisos, recusas, eventos, jogar };
}

export function carregar(raiz, texto: string, ...modulos) {
  const aberto = abrirJogoSalvo(raiz, texto);
  return montar(raiz, aberto.opcoes, aberto.modulo, ...modulos);
}

const AO_ACASO = ['norte', 'sul', 'leste', 'oeste', 'esperar', 'beber elixir', 'equipar faquinha'];

/** O comando do robô ingênuo, que explora, luta e pega itens; para um dado pequeno, um qualquer. */
export function escolher(jogo, dado = 99): string {
  if (dado < AO_ACASO.length) return AO_ACASO[dado];
  const [comando] = new RoboIngenuo().proximosComandos(jogo);
  return comando ? escreverComando(comando) : 'esperar';
}

export function avancar({ jogo, jogar }, comandos: number) {
  for (let i = 0; i < comandos && jogo.situacao === 'jogando'; i++) jogar(escolher(jogo));
}

const [FIM, JA_VISTO] = [Symbol('fim'), Symbol('já visto')];

/**
 * Lista tudo o que se alcança a partir do jogo, sem usar o código dos retratos. Cada instância
 * ganha um número: dois campos que apontam para o mesmo objeto diferem de dois com cópias iguais.
 */
export function radiografar(jogo): unknown[] {
  // Isto roda milhões de vezes: enfileirar os valores gasta bem menos que escrevê-los em um texto.
  const partes: unknown[] = [];
  const numeros = new Map<object, number>();
  const ver = (valor): unknown => {
    if (typeof valor === 'function') return partes.push(Function);
    if (typeof valor !== 'object' || !valor) return partes.push(valor);
    const classe = valor.constructor;
    partes.push(classe);
    if (classe === Catalogo) return;
    if (classe === Array || classe === Set || classe === Map) {
      for (const item of valor) ver(item);
      return partes.push(FIM);
    }
    if (classe !== Object) {
      if (numeros.has(valor)) return partes.push(JA_VISTO, numeros.get(valor));
      numeros.set(valor, numeros.size);
    }
    for (const nome in valor) {
      partes.push(nome);
      ver(valor[nome]);
    }
    return partes.push(FIM);
  };
  ver(jogo);
  return partes;
}

/** Compara duas radiografias, mostrando só o trecho em que começam a diferir. */
export function esperarIguais(a: unknown[], b: unknown[]) {
  let i = 0;
  while (i < a.length && Object.is(a[i], b[i])) i++;
  if (i === a.length && i === b.length) return;
  const trecho = (partes: unknown[]) => partes.slice(Math.max(0, i - 30), i + 10);
  expect(trecho(a)).toStrictEqual(trecho(b));
}

export function erroDe(tarefa: () => unknown): ErroDeSalvamento {
  try {
    tarefa();
  } catch (erro) {
    if (erro instanceof ErroDeSalvamento) return erro;
    throw erro;
  }
  throw new Error('Era para dar um ErroDeSalvamento.');
}

/** O mesmo JSON, como sai de um programa que reordena as chaves. */
export function comChavesInvertidas(texto: string): string {
  return JSON.stringify(JSON.parse(texto), (_chave, valor) =>
    valor?.constructor === Object ? Object.fromEntries(Object.entries(valor).reverse()) : valor,
  );
}
