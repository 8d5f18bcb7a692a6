// O worker que roda os testes. Cada verificação ganha um novo.
import { expose } from 'comlink';
import { criarConsole } from '../execucao/criarConsole';
import type { Modulos, Programa } from '../execucao/Programa';
import type { Registro, Veredito } from '../Motor';
import { rodarTestes } from './rodarTestes';

async function verificar(programa: Programa, bibliotecas: string): Promise<Veredito> {
  const registros: Registro[] = [];
  Object.assign(
    console,
    criarConsole((registro) => registros.push(registro)),
  );
  const testes = await rodarTestes(programa, JSON.parse(bibliotecas) as Modulos);
  return { passou: testes.length > 0 && testes.every(({ passou }) => passou), testes, registros };
}

/** O que a página pode pedir a este worker. */
export type Verificar = typeof verificar;

Object.assign(Error, { stackTraceLimit: 50 });
// Como no projeto local, um erro solto, fora de qualquer teste, não reprova ninguém.
for (const nome of ['error', 'unhandledrejection']) {
  addEventListener(nome, (evento) => evento.preventDefault());
}
expose(verificar);
