import { numeroDoPasso, type Capitulo, type Passo } from './Capitulo';

/**
 * O texto da marca `baixar`, para quem usa o próprio editor: como deixar o projeto no ponto em que o
 * capítulo começa, e o que faz as vezes de cada botão da oficina.
 */
export function comoComecar({ numero }: Capitulo): string {
  const oficina = `\`wumboss oficina meu-wumboss --capitulo ${numero}\``;
  if (numero === 0) {
    return `<!-- zip -->\n\n> Está lendo fora do site, sem o botão de baixar? Crie o projeto com\n> ${oficina}: veja [O terminal](../../../docs/terminal.md).\n`;
  }
  return `No seu próprio editor, continue na mesma pasta, com o jogo ligado (\`npm start\`). Em um terminal livre, traga os
arquivos prontos e as verificações deste capítulo:

\`\`\`sh
npm run capitulo ${numero}
\`\`\`

Salve os arquivos a cada mudança. Quando o texto falar dos botões da oficina, **Rodar** é recarregar a página do jogo
(F5), e **Verificar** é \`npm test\`.

<details>
<summary>Chegou agora, ou o seu projeto não funciona?</summary>

\`npm run capitulo ${numero} do-zero\` guarda o seu código em \`copias/\` e põe no lugar o nosso, pronto para este capítulo. Se
você ainda não tem a pasta, baixe o projeto nesta página do site, ou crie-o com
${oficina}. O [capítulo 0](../00-antes-de-comecar/README.md#no-seu-próprio-editor) ensina a ligá-lo.

<!-- zip -->

</details>
`;
}

/** O que vem antes dos blocos de um passo que traz arquivos prontos. */
export function comoTrazerProntos(capitulo: Capitulo, passo: Passo): string {
  if (passo.fornecidos.size === 0) return '';
  return `Primeiro, traga os arquivos prontos deste passo. Até você terminá-lo, a página pode mostrar um erro.

\`\`\`sh
npm run prontos ${capitulo.numero} ${numeroDoPasso(capitulo, passo)}
\`\`\`

`;
}
