import { wrap } from 'comlink';
import type { Programa } from '../execucao/Programa';
import type { Veredito } from '../Motor';
import type { Verificar } from '../testes/principal';
import type { Pecas } from './Pecas';

/** Só vence o que o vigia não vê, como uma promessa que nunca se cumpre. */
const PRAZO = 120_000;

const DEMOROU = {
  arquivo: '',
  nome: 'A verificação não chegou ao fim',
  passou: false,
  explicacao:
    'Depois de dois minutos, algo ainda não tinha terminado. Comece pela sua última mudança.',
};

/** Roda os testes em um worker novo, que é desligado no fim, aconteça o que acontecer. */
export async function verificar(
  pecas: Pecas,
  programa: Programa,
  abortou: Promise<never>,
): Promise<Veredito> {
  const bibliotecas = await pecas.texto('bibliotecas');
  const worker = await pecas.worker('testes');
  let prazo: number | undefined;
  const demorou = new Promise<Veredito>((desistir) => {
    prazo = window.setTimeout(desistir, PRAZO, { passou: false, testes: [DEMOROU], registros: [] });
  });
  try {
    return await Promise.race([abortou, demorou, wrap<Verificar>(worker)(programa, bibliotecas)]);
  } finally {
    clearTimeout(prazo);
    worker.terminate();
  }
}
