import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apagar, gravar, ler, listar, RAIZ } from '../../sistema/arquivos';
import { tradutorDeLinks } from '../enderecos';
import { converter } from '../markdown';
import { emoldurar, escapar, leitura, type Destino } from '../moldura';
import { temCodigo, trechoDoJogo, type Capitulo } from '../../capitulos/Capitulo';
import { classesDoCapitulo } from './classesDoCapitulo';
import { escreverDadosDaOficina } from './dadosDaOficina';
import { idDoCapitulo } from '../../progresso/caderno/Caderno';
import { comOficina, dobrarInstrucoes, emSecoes, SCRIPT_DO_INDICE } from './comOficina';
import { arquivoInteiro, desenhistaDeBlocos } from './desenharBlocos';
import { historiaDasClasses } from '../../capitulos/historiaDasClasses';
import { lerCapitulos } from '../../capitulos/lerCapitulos';
import { construirResultado } from './resultado';

/** Escreve `tutorial/`: o índice e, para cada capítulo, a página e o resultado. */
export async function construirTutorial(site: string, unico?: string): Promise<void> {
  const capitulos = lerCapitulos();
  const pedidos = capitulos.filter(({ numero }) => !unico || numero === Number(unico));
  if (pedidos.length === 0) throw new Error(`o capítulo ${unico} não existe.`);
  if (!unico) apagar(join(site, 'tutorial'));
  escreverIndice(site, capitulos);
  await escreverDadosDaOficina(site, capitulos);

  for (const capitulo of pedidos) {
    const pasta = join(site, 'tutorial', capitulo.nome);
    escreverCapitulo(site, capitulo, capitulos);
    for (const imagem of listar(capitulo.pasta).filter((nome) => /^[^/]+\.(png|svg)$/.test(nome))) {
      gravar(join(pasta, imagem), readFileSync(join(capitulo.pasta, imagem)));
    }
    if (!temCodigo(capitulo)) continue;
    await construirResultado(capitulo, join(pasta, 'resultado'));
  }
}

function escreverIndice(site: string, capitulos: Capitulo[]): void {
  const origem = 'tutorial/README.md';
  const { html, titulo, secoes } = converter(ler(RAIZ, origem), tradutorDeLinks(origem, site));
  const cartoes = capitulos.map((capitulo) => {
    const { nome, numero, resumo } = capitulo;
    const foto = temCodigo(capitulo) ? `<img src="${nome}/resultado.png" alt="">` : '';
    return `<a class="cartao capitulo" data-capitulo="${numero}" data-id="${idDoCapitulo(nome)}" href="${nome}/index.html">${foto}<div>
      <small>Capítulo ${numero}</small><h3>${escapar(capitulo.titulo)}</h3><p>${escapar(resumo)}</p></div></a>`;
  });
  const corpo = leitura(
    trocar(html, 'capitulos', cartoes.join('')),
    secoes,
    menu(capitulos, ''),
    0,
  );
  const caminho = 'tutorial/index.html';
  gravar(join(site, caminho), emoldurar({ caminho, titulo, cabeca: SCRIPT_DO_INDICE, corpo }));
}

function escreverCapitulo(site: string, capitulo: Capitulo, todos: Capitulo[]): void {
  const traduzir = tradutorDeLinks(`tutorial/capitulos/${capitulo.nome}/README.md`, site);
  const convertido = converter(capitulo.texto, traduzir, {
    desenharBloco: desenhistaDeBlocos(capitulo.inicio),
  });
  // A oficina põe aqui o botão, e monta o zip no navegador.
  const baixar = '<p class="botoes" data-zip></p>';
  const html = convertido.html
    .replace(/<!-- baixar -->[\s\S]*?<!-- fim -->/, (local) =>
      capitulo.numero > 0 ? dobrarInstrucoes(local) : local,
    )
    .replace('<!-- zip -->', baixar)
    .replace('<!-- arquivos -->', () => arquivosDoFim(capitulo))
    .replace(/(<h1[^>]*>)(Capítulo \d+):/, '$1<small>$2</small>')
    .replace(
      /<p>(<img src="resultado\.png"[^>]*>)<\/p>/,
      `<div class="resultado">$1<a class="botao" href="resultado/index.html${trechoDoJogo(capitulo)}" data-rodar>Rodar o resultado</a></div>`,
    );

  const atual = todos.indexOf(capitulo) + 1;
  const classes = classesDoCapitulo(capitulo, historiaDasClasses(todos), traduzir);
  const corpo = leitura(emSecoes(html) + classes, convertido.secoes, menu(todos, '../'), atual);
  const caminho = `tutorial/${capitulo.nome}/index.html`;
  const pagina = { caminho, titulo: convertido.titulo, descricao: capitulo.resumo, corpo };
  gravar(
    join(site, caminho),
    emoldurar(temCodigo(capitulo) ? comOficina(pagina, capitulo) : pagina),
  );
}

/** Para quem se perdeu: os arquivos que o capítulo mudou, como ficam no fim. */
function arquivosDoFim({ passos, fim }: Capitulo): string {
  const mudados = new Set(passos.flatMap(({ mudancas }) => [...mudancas.keys()]));
  const blocos = [...fim]
    .filter(([arquivo]) => mudados.has(arquivo))
    .map(([arquivo, conteudo]) => arquivoInteiro('Como fica', arquivo, conteudo));
  return `<details><summary>Quer comparar? Veja o código inteiro</summary>${blocos.join('')}</details>`;
}

function menu(capitulos: Capitulo[], volta: string): Destino[] {
  return [
    { titulo: 'Sobre o tutorial', endereco: `${volta}index.html` },
    ...capitulos.map(({ nome, numero, titulo }) => ({
      titulo: `${numero}. ${titulo}`,
      endereco: `${volta}${nome}/index.html`,
    })),
  ];
}

/** O que fica entre as marcas é para quem lê no repositório; o site põe algo melhor no lugar. */
function trocar(html: string, marca: string, novo: string): string {
  return html.replace(new RegExp(`<!-- ${marca} -->[\\s\\S]*?<!-- fim -->`), () => novo);
}
