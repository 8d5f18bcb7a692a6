import { emOrdem, type Modulo, type Modulos, type Programa } from '../execucao/Programa';

/** O jogo em um só HTML: o programa, as bibliotecas que ele usa e o código que o põe para rodar. */
export function paginaAvulsa(
  programa: Programa,
  bibliotecas: Modulos,
  partida: string,
  hash = '',
): string {
  const todos = { ...bibliotecas, ...programa.modulos };
  const usados = emOrdem(Object.keys(programa.modulos), (nome) =>
    Object.values(todos[nome]?.ligacoes ?? {}),
  );
  const modulos: Record<string, Modulo | undefined> = {};
  for (const nome of usados) modulos[nome] = todos[nome];

  // Sem nenhum `<`, nada do que alguém escreveu consegue fechar o script antes da hora.
  const literal = (valor: unknown): string => JSON.stringify(valor).replaceAll('<', '\\u003c');
  return `<!doctype html>
<meta charset="utf-8">
<script>
window.jogoAvulso = ${literal({ programa: { ...programa, modulos }, hash })};
(0, eval)(${literal(partida)});
</script>
<noscript>Este jogo precisa do JavaScript ligado no navegador.</noscript>
`;
}
