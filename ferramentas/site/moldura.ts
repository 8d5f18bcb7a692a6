/** As seções do site: o nome no menu e a pasta. */
const SECOES = [
  ['Jogar', 'jogar'],
  ['Tutorial', 'tutorial'],
  ['Criar', 'criar'],
  ['Manual', 'manual'],
  ['API', 'api'],
  ['Buscar', 'busca'],
] as const;

/** O nome do projeto. */
export const NOME_DO_SITE = 'O Submundo de Wumboss';

/** O que muda de uma página para outra. */
export interface Pagina {
  /** O endereço dentro do site, como `manual/index.html`. */
  readonly caminho: string;
  readonly titulo: string;
  readonly descricao?: string;
  /** Estilos e scripts só desta página. */
  readonly cabeca?: string;
  readonly corpo: string;
}

/** Um link de navegação. */
export interface Destino {
  readonly titulo: string;
  readonly endereco: string;
}

/** Faz um texto aparecer como texto, dentro de HTML ou de um atributo. */
export function escapar(texto: string): string {
  return texto.replace(/[&<>"]/g, (sinal) => `&#${sinal.charCodeAt(0)};`);
}

/** O caminho de volta à raiz do site, como `../`. Todo link é relativo, para o site abrir em qualquer lugar. */
export function raizDe(caminho: string): string {
  return '../'.repeat(caminho.split('/').length - 1);
}

/** O ícone, o estilo e o script do site. O script vem cedo para a página já nascer no tema certo. */
export function recursos(raiz: string): string {
  return `<link rel="icon" href="${raiz}icone.svg">
<link rel="stylesheet" href="${raiz}recursos/site.css">
<script src="${raiz}recursos/site.js"></script>`;
}

/** A barra do alto, igual em todas as páginas. */
export function topo(caminho: string): string {
  const raiz = raizDe(caminho);
  const links = SECOES.map(([nome, pasta]) => {
    const atual = caminho.startsWith(`${pasta}/`) ? ' aria-current="true"' : '';
    return `<a href="${raiz}${pasta}/index.html"${atual}>${nome}</a>`;
  });
  return `<header><a class="pular" href="#conteudo">Pular para o conteúdo</a><div class="topo caverna">
<a class="marca" href="${raiz}index.html" aria-label="Wumboss: página inicial"><img src="${raiz}icone.svg" alt="" width="32" height="32"><span>Wumboss</span></a>
<nav aria-label="Seções do site">${links.join('')}</nav>
<button class="trocar-tema" type="button" aria-label="Trocar entre claro e escuro" title="Trocar entre claro e escuro"></button>
</div></header>`;
}

/** A faixa de baixo, igual em todas as páginas. */
export function rodape(caminho: string): string {
  return `<footer class="rodape caverna">
<p>Software livre, sob a licença MIT. Este site funciona sem internet e não coleta nada.</p>
<p>Recriação do jogo de Victor Costa Dominguite e Thiago Donato Ferreira.</p>
<p><a href="${raizDe(caminho)}licencas.html">Licenças das bibliotecas e das letras</a></p>
</footer>`;
}

/** Uma página inteira do site. */
export function emoldurar({ caminho, titulo, descricao, cabeca = '', corpo }: Pagina): string {
  const completo = titulo === NOME_DO_SITE ? titulo : `${titulo} · ${NOME_DO_SITE}`;
  return `<!doctype html>
<html lang="pt-BR" class="site">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapar(completo)}</title>
<meta name="description" content="${escapar(descricao ?? completo)}">
${recursos(raizDe(caminho))}${cabeca}
</head>
<body>
${topo(caminho)}
${corpo}
${rodape(caminho)}
</body>
</html>
`;
}

/** O corpo de uma página de leitura: o texto, o menu ao lado e os links de anterior e próxima. */
export function leitura(
  texto: string,
  secoes: readonly Destino[],
  irmas: readonly Destino[],
  atual: number,
): string {
  const link = ({ titulo, endereco }: Destino, extra = ''): string =>
    `<a href="${escapar(endereco)}"${extra}>${escapar(titulo)}</a>`;
  const daPagina = secoes.map((secao) => `<li>${link(secao)}</li>`).join('');
  const itens = irmas.map((irma, indice) =>
    indice === atual
      ? `<li>${link(irma, ' aria-current="page"')}${daPagina && `<ul>${daPagina}</ul>`}</li>`
      : `<li>${link(irma)}</li>`,
  );
  const [anterior, proxima] = [irmas[atual - 1], irmas[atual + 1]];
  return `<div class="leitura">
<nav class="sumario" aria-label="Sumário"><details open><summary>Sumário</summary><ul>${itens.join('')}</ul></details></nav>
<main id="conteudo" class="prosa">
${texto}
<nav class="vizinhas" aria-label="Anterior e próxima">${anterior ? link(anterior, ' rel="prev"') : ''}${proxima ? link(proxima, ' rel="next"') : ''}</nav>
</main>
</div>`;
}
