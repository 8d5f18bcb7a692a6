import * as v from 'valibot';
import { emTexto } from '../../../controller/armazenamento/escritas';
import { Guardado } from '../../../controller/armazenamento/Guardado';

type Tema = 'claro' | 'escuro';

const escolhido = new Guardado<Tema>(
  () => localStorage,
  'wumboss:tema',
  emTexto(v.picklist(['claro', 'escuro'])),
);

/** Põe a página no tema escolhido ou, se ninguém escolheu, no do sistema. O papel é sempre claro. */
export function ligarTema(): void {
  aplicar(temaAtual());
  // O TypeDoc escreve o tema dele enquanto a página carrega; o nosso tem de vir por último.
  addEventListener('load', () => aplicar(temaAtual()));
  addEventListener('beforeprint', () => aplicar('claro'));
  addEventListener('afterprint', () => aplicar(temaAtual()));
}

/** Vai do claro para o escuro, ou o contrário, e lembra a escolha. */
export function trocarTema(): void {
  escolhido.gravar(document.documentElement.dataset.tema === 'claro' ? 'escuro' : 'claro');
  aplicar(temaAtual());
}

function temaAtual(): Tema {
  return (
    escolhido.ler() ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'escuro' : 'claro')
  );
}

function aplicar(tema: Tema): void {
  document.documentElement.dataset.tema = tema;
  document.documentElement.dataset.theme = tema === 'claro' ? 'light' : 'dark';
}
