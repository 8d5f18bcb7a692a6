import { ReflectionKind, type DeclarationReflection, type Reflection } from 'typedoc';
import { ler, RAIZ } from '../../sistema/arquivos';
import { tradutorDeLinks } from '../enderecos';
import { converter } from '../markdown';
import { escapar } from '../moldura';
import { arquivoDe, linhagem, type Guia } from './Guia';
import { link, resumo, type Contexto } from './html';
import { porJogo } from './jogos';
import { CAMADAS } from './organizar';

const TEXTO = 'ferramentas/site/api/inicio.md';

/** O texto de `inicio.md`, com as listas tiradas do próprio código. */
export function paginaInicial(pagina: Contexto, guia: Guia, site: string): string {
  const { html, secoes } = converter(ler(RAIZ, TEXTO), tradutorDeLinks(TEXTO, site));
  for (const { titulo, endereco } of secoes) {
    pagina.page.pageHeadings.push({ link: endereco, text: titulo });
  }
  const corpo = html
    .replace('<!-- pontos -->', () => pontosDeExtensao(pagina, guia))
    .replace('<!-- biblioteca -->', () => biblioteca(pagina, guia))
    .replace('<!-- pastas -->', () => mapaDasPastas(pagina));
  return `<div class="abertura">${corpo}</div>`;
}

/** Um ponto de extensão é tudo o que tem exemplo. */
function pontosDeExtensao(pagina: Contexto, guia: Guia): string {
  const pontos = guia.exportados.filter((item) => guia.exemplosDe(item).length > 0);
  // Em ordem de linhagem, cada classe vem logo depois daquela de que herda.
  const ordem = (item: DeclarationReflection): string =>
    linhagem(item).reduce((abaixo, { name }) => `${name} ${abaixo}`, '');
  const naoEhClasse = (item: Reflection): number => Number(!item.kindOf(ReflectionKind.Class));
  pontos.sort(
    (a, b) => naoEhClasse(a) - naoEhClasse(b) || ordem(a).localeCompare(ordem(b), 'pt-BR'),
  );

  const linha = (ponto: DeclarationReflection): string => {
    const ganchos = (ponto.children ?? [])
      .filter((membro) => !membro.inheritedFrom && guia.ehGancho(membro))
      .map((gancho) => link(pagina, gancho));
    return `<dt>${link(pagina, ponto)}</dt><dd>${resumo(pagina, ponto)}${etiquetas(ganchos)}</dd>`;
  };
  const doWumboss = ([jogo]: [string, unknown]): number => Number(jogo === 'Wumboss');
  const grupos = porJogo(pontos, arquivoDe).sort((a, b) => doWumboss(b) - doWumboss(a));
  return grupos
    .map(
      ([jogo, itens], indice) => `<details class="pontos"${indice === 0 ? ' open' : ''}>
<summary>${escapar(jogo)} <small>${itens.map(({ name }) => name).join(', ')}</small></summary>
<dl>${itens.map(linha).join('')}</dl></details>`,
    )
    .join('');
}

function biblioteca(pagina: Contexto, guia: Guia): string {
  const grupoDe = (item: Reflection): string => {
    if (guia.biblioteca.get(item) === 'tipo') return 'Tipos';
    return item.kindOf(ReflectionKind.Class) ? 'Classes' : 'Funções';
  };
  const itens = [...guia.biblioteca.keys()];
  const linhas = ['Funções', 'Classes', 'Tipos'].map((grupo) => {
    const links = itens.filter((item) => grupoDe(item) === grupo).map((item) => link(pagina, item));
    return `<dt>${grupo}</dt><dd>${etiquetas(links)}</dd>`;
  });
  return `<div class="pontos"><dl>${linhas.join('')}</dl></div>`;
}

/** Uma linha por jogo, uma coluna por camada. */
function mapaDasPastas(pagina: Contexto): string {
  const pastas = pagina.page.project.getChildrenByKind(ReflectionKind.Module);
  const linhas = porJogo(pastas, ({ name }) => name).map(([jogo, doJogo]) => {
    const celulas = CAMADAS.map(([camada, titulo]) => {
      const daCamada = doJogo.filter(({ name }) => name.split('/')[0] === camada);
      const itens = daCamada.map((pasta) => itemDePasta(pagina, pasta, daCamada)).join('');
      return `<td data-camada="${titulo}">${itens && `<ul>${itens}</ul>`}</td>`;
    });
    return `<tr><th scope="row">${escapar(jogo)}</th>${celulas.join('')}</tr>`;
  });
  const colunas = CAMADAS.map(
    ([camada, titulo]) => `<th scope="col">${titulo} <code>${camada}/</code></th>`,
  );
  return `<table class="pastas"><thead><tr><th scope="col">Jogo</th>${colunas.join('')}</tr></thead>
<tbody>${linhas.join('')}</tbody></table>`;
}

/** Uma subpasta vem recuada, só com o próprio nome. */
function itemDePasta(pagina: Contexto, pasta: Reflection, vizinhas: Reflection[]): string {
  const semCamada = (caminho: string): string => caminho.replace(/^\w+\//, '');
  const mae = vizinhas.find(({ name }) => name.includes('/') && pasta.name.startsWith(`${name}/`));
  const nome = mae ? pasta.name.slice(mae.name.length + 1) : semCamada(pasta.name);
  const frase = escapar(pasta.comment?.summary[0]?.text ?? '');
  return `<li${mae ? ' class="subpasta"' : ''} title="${frase}">${link(pagina, pasta, nome)}</li>`;
}

function etiquetas(links: readonly string[]): string {
  const itens = links.map((item) => `<li>${item}</li>`).join('');
  return itens && `<ul class="etiquetas">${itens}</ul>`;
}
