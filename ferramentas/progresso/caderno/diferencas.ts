import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import type { Diferencas } from './Caderno';

/** As mudanças, como o caderno as guarda. */
export function guardarMudancas(mudancas: Mudancas): Diferencas {
  return Object.fromEntries([...mudancas].map(([caminho, texto]) => [caminho, texto ?? null]));
}

/** O contrário de {@link guardarMudancas}. */
export function lerMudancas(diferencas: Diferencas): Mudancas {
  return new Map(Object.entries(diferencas).map(([nome, texto]) => [nome, texto ?? undefined]));
}

/** Reduz um projeto ao que ele tem de diferente do início de um capítulo. */
export function encolher({ inicio }: { inicio: Projeto }, projeto: Projeto): Diferencas {
  return guardarMudancas(diferenca(inicio, projeto));
}

/** O contrário de {@link encolher}. */
export function expandir({ inicio }: { inicio: Projeto }, diferencas: Diferencas): Projeto {
  return mudar(inicio, lerMudancas(diferencas));
}

/** Diz se são as mesmas, em qualquer ordem. */
export function mesmasDiferencas(umas: Diferencas, outras: Diferencas): boolean {
  const caminhos = Object.keys(umas);
  const iguais = caminhos.every((caminho) => umas[caminho] === outras[caminho]);
  return iguais && caminhos.length === Object.keys(outras).length;
}
