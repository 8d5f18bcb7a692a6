import { posix } from 'node:path';
import { ler, listar } from '../../sistema/arquivos';
import { lerClassesDaApi } from '../classesDaApi';
import type { Trecho } from './Trecho';

const PAGINAS = /^(manual\/[^/]+|tutorial\/(\d\d-[^/]+\/)?index)\.html$/;

const CAPA = 'manual/index.html';

const SECOES_DOS_BASTIDORES = /^(Por dentro|Para quem mexe)/;

interface Apresentacao {
  readonly parte: Trecho['parte'];
  readonly frase: string;
}

/** Os trechos do manual, do tutorial e da API, a partir do que já está no site. */
export function recortarSite(site: string): Trecho[] {
  const paginas = listar(site).filter((pagina) => PAGINAS.test(pagina));
  const capa = paginas.includes(CAPA) ? ler(site, CAPA) : '';
  const daProsa = paginas
    .filter((pagina) => pagina !== CAPA)
    .flatMap((pagina) => recortar(pagina, ler(site, pagina), apresentar(pagina, capa)));
  const daApi = lerClassesDaApi(site).map(({ nome, pasta, endereco, resumo, membros }): Trecho => ({
    endereco,
    parte: 'api',
    pagina: nome,
    secao: '',
    texto: [pasta, resumo, membros.join(', ')].filter(Boolean).join(' · '),
  }));
  return [...daProsa, ...daApi];
}

/** A capa do manual não é um resultado: o que ela diz de uma página conta para essa página. */
function apresentar(caminho: string, capa: string): Apresentacao {
  if (!caminho.startsWith('manual/')) return { parte: 'tutorial', frase: '' };
  const item = new RegExp(`<li><a href="${posix.basename(caminho)}">[^<]*</a>: (.*?)</li>`).exec(
    capa,
  );
  const secao =
    capa
      .slice(0, item?.index ?? 0)
      .split(/<h2[^>]*>/)
      .at(-1) ?? '';
  return {
    parte: SECOES_DOS_BASTIDORES.test(secao) ? 'bastidores' : 'manual',
    frase: item?.[1]?.replace(/^./, (letra) => letra.toUpperCase()) ?? '',
  };
}

/** Um trecho por título. Os blocos de código ficam de fora: eles se repetem em todo capítulo. */
function recortar(caminho: string, html: string, { parte, frase }: Apresentacao): Trecho[] {
  const prosa = (/<main[^>]*>([\s\S]*)<nav class="vizinhas"/.exec(html)?.[1] ?? '').replace(
    /<figure[\s\S]*?<\/figure>|<pre[\s\S]*?<\/pre>|<button[\s\S]*?<\/button>/g,
    ' ',
  );
  const pagina = semMarcas(/<title>(.*?) · /.exec(html)?.[1] ?? '');
  const secoes = prosa.matchAll(/<h([123]) id="([^"]*)">(.*?)<\/h\1>([\s\S]*?)(?=<h[123] id|$)/g);
  return [...secoes].flatMap(([, nivel, ancora, titulo = '', corpo = '']) => {
    const endereco = nivel === '1' ? caminho : `${caminho}#${ancora}`;
    const trecho = (secao = '', texto = ''): Trecho => ({
      endereco,
      parte: SECOES_DOS_BASTIDORES.test(titulo) ? 'bastidores' : parte,
      pagina,
      secao: semMarcas(secao),
      texto: semMarcas(texto),
    });
    if (nivel === '1') return trecho('', `${frase} ${corpo}`);
    if (caminho !== 'manual/glossario.html') return trecho(titulo, corpo);
    // No glossário, o título é só uma letra: o trecho é cada verbete.
    const verbetes = corpo.matchAll(/<li>(<strong>.*?<\/strong>)[\s\S]*?<\/li>/g);
    return [...verbetes].map(([verbete, palavra]) => trecho(palavra, verbete));
  });
}

function semMarcas(html: string): string {
  const sinais: Record<string, string> = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, codigo: string) => String.fromCharCode(Number(codigo)))
    .replace(/&(lt|gt|quot|amp);/g, (_, nome: string) => sinais[nome] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}
