import { expect } from 'vitest';
import { Catalogo } from '../../model/nucleo/Catalogo';
import { escreverComando } from '../../model/nucleo/Comando';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { RoboIngenuo } from '../../model/wumboss/robos/RoboIngenuo';
import { Mesa } from '../../src/Mesa';
import { abrirJogoSalvo } from '../../src/wumboss/jogoSalvo';
import { catalogoFixo, raizExigente } from '../apoio/partidas';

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
  const mesa = new Mesa(raiz, opcoes, { recomecar() {}, sair() {} }, ...modulos);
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

/**
 * Escreve tudo o que se alcança a partir do jogo, sem usar o código dos retratos. Cada instância
 * ganha um número: dois campos que apontam para o mesmo objeto diferem de dois com cópias iguais.
 */
export function radiografar(jogo): string {
  const numeros = new Map<object, number>();
  const ver = (valor): string => {
    if (typeof valor === 'function') return 'função';
    if (typeof valor === 'string') return `s:${valor}`;
    if (typeof valor !== 'object' || !valor) return Object.is(valor, -0) ? '-0' : String(valor);
    if (valor instanceof Catalogo) return 'catálogo';
    const classe = valor.constructor;
    if (Symbol.iterator in valor) return `${classe.name}[${Array.from(valor, ver)}]`;
    if (classe !== Object) {
      if (numeros.has(valor)) return `#${numeros.get(valor)}`;
      numeros.set(valor, numeros.size);
    }
    // Isto roda milhões de vezes: um laço simples gasta bem menos que `entries` e `map`.
    let texto = `${classe.name}{`;
    for (const nome in valor) texto += `${nome}=${ver(valor[nome])},`;
    return `${texto}}`;
  };
  return ver(jogo);
}

/** Compara duas radiografias, mostrando só o trecho em que começam a diferir. */
export function esperarIguais(a: string, b: string) {
  if (a === b) return;
  let i = 0;
  while (a[i] === b[i]) i++;
  const trecho = (texto: string) => texto.slice(Math.max(0, i - 200), i + 100);
  expect(trecho(a)).toBe(trecho(b));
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

/** Um `localStorage` de mentira. Depois de `restam` escritas, ele enche. */
export class Gaveta {
  restam = Infinity;
  /** Se, ao encher, nem apagar funciona: é como a aba fechar no meio da gravação. */
  trava = false;
  escritas: string[] = [];
  constructor(readonly dados = new Map<string, string>()) {}
  get length() {
    return this.dados.size;
  }
  key(i: number) {
    return [...this.dados.keys()][i] ?? null;
  }
  getItem(chave: string) {
    return this.dados.get(chave) ?? null;
  }
  setItem(chave: string, texto: string) {
    if (this.restam-- <= 0) throw new Error('QuotaExceededError');
    this.escritas.push(texto);
    this.dados.set(chave, texto);
  }
  removeItem(chave: string) {
    if (this.trava && this.restam < 0) throw new Error('SecurityError');
    this.dados.delete(chave);
  }
}
