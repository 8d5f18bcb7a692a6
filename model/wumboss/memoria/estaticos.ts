import type { Catalogo } from '../../nucleo/Catalogo';
import type { Peca } from '../Peca';
import { Memoria } from './Memoria';

// Um campo `static` é da classe, e não da partida: continua valendo de uma para a outra. Quem joga
// a mesma partida de novo precisa, antes, pô-lo como estava no começo dela.

type Simples = number | string | boolean;
type Classe = { readonly name: string; readonly ficha?: { readonly id: string } };

/** Os campos `static` simples que já não têm o valor com que foram escritos: `{ "orc.mortos": 3 }`. */
export type Estaticos = Readonly<Record<string, Simples>>;

/** Os campos simples de cada classe, na primeira vez em que ela foi vista. */
const originais = new WeakMap<Classe, ReadonlyMap<string, Simples>>();

/** O que mudou nos campos `static` das classes que esta memória alcança. */
export function lerEstaticos(memoria: Memoria): Estaticos {
  const mudados: Record<string, Simples> = {};
  for (const { classe, campo, chave, original } of camposSimples(memoria)) {
    const valor: unknown = Reflect.get(classe, campo);
    if (ehSimples(valor) && valor !== original) mudados[chave] = valor;
  }
  return mudados;
}

/** Dá aos campos `static` estes valores, e aos que faltam aqui, os originais. */
export function porEstaticos(catalogo: Catalogo<Peca>, estaticos: Estaticos): void {
  for (const { classe, campo, chave, original } of camposSimples(Memoria.de([catalogo]))) {
    const valor = estaticos[chave];
    Reflect.set(classe, campo, typeof valor === typeof original ? valor : original);
  }
}

/** Faz uma tarefa de mentira, como um ensaio: dela não sobra um `static` mudado. */
export function semDeixarRastro<T>(catalogo: Catalogo<Peca>, tarefa: () => T): T {
  const antes = Memoria.de([catalogo]);
  try {
    return tarefa();
  } finally {
    antes.devolver();
  }
}

function* camposSimples({ objetos }: Memoria): Generator<{
  classe: Classe;
  campo: string;
  chave: string;
  original: Simples;
}> {
  for (const objeto of objetos) {
    if (typeof objeto !== 'function') continue;
    const classe: Classe = objeto;
    const campos =
      originais.get(classe) ?? new Map(Object.entries(objeto).filter(([, v]) => ehSimples(v)));
    originais.set(classe, campos);
    const nome = (Object.keys(classe).includes('ficha') && classe.ficha?.id) || classe.name;
    for (const [campo, original] of campos) {
      yield { classe, campo, chave: `${nome}.${campo}`, original };
    }
  }
}

function ehSimples(valor: unknown): valor is Simples {
  return typeof valor === 'string' || typeof valor === 'boolean' || Number.isFinite(valor);
}
