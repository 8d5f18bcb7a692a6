// A página de busca. Os trechos vêm de outro script, porque em file:// não se pode usar fetch.
import { Buscador, type Achado } from '../busca/Buscador';
import { partir, radical } from '../busca/palavras';
import type { Trecho } from '../busca/Trecho';

declare const TRECHOS: readonly Trecho[];

const POR_VEZ = 30;

const PARTES: Record<Trecho['parte'], string> = {
  manual: 'Manual',
  bastidores: 'Manual',
  tutorial: 'Tutorial',
  api: 'API',
};

const buscador = new Buscador(TRECHOS);
const campo = document.querySelector<HTMLInputElement>('#consulta');
const lista = document.querySelector('#resultados');
const mais = document.querySelector('#mais');

if (campo && lista) {
  const pedido = new URLSearchParams(location.search);
  campo.value = pedido.get('q') ?? '';
  mostrar(campo.value, Math.max(POR_VEZ, Number(pedido.get('ate')) || 0));
  // O foco levaria para o alto da página quem está voltando ao meio da lista.
  if (!campo.value) campo.focus();

  campo.addEventListener('input', () => mostrar(campo.value, POR_VEZ));
  campo.form?.addEventListener('submit', (evento) => evento.preventDefault());
  mais?.addEventListener('click', () => {
    const vistos = lista.children.length;
    mostrar(campo.value, vistos + POR_VEZ);
    lista.children[vistos]?.querySelector('a')?.focus();
  });
}

function mostrar(consulta: string, limite: number): void {
  const achados = buscador.buscar(consulta);
  lista?.replaceChildren(...achados.slice(0, limite).map(desenhar));
  mais?.toggleAttribute('hidden', achados.length <= limite);
  document.querySelector('#contagem')?.replaceChildren(resumir(consulta, achados.length));
  anotarNoEndereco(consulta, limite);
}

function resumir(consulta: string, quantos: number): string {
  if (!consulta.trim()) return '';
  if (quantos === 0) return 'Nada encontrado. Tente outra palavra.';
  const contagem = quantos === 1 ? '1 resultado' : `${quantos} resultados`;
  const ausentes = buscador.ausentes(consulta).map((palavra) => `“${palavra}”`);
  if (ausentes.length === 0) return `${contagem}.`;
  return `${contagem}, mas nenhum com ${ausentes.join(' nem ')}. Tente dizer de outro jeito.`;
}

/** É do endereço que a página renasce quando se volta a ela. */
function anotarNoEndereco(consulta: string, limite: number): void {
  const pedido = new URLSearchParams(consulta ? { q: consulta } : {});
  if (limite > POR_VEZ) pedido.set('ate', String(limite));
  const endereco = new URL(location.href);
  endereco.search = String(pedido);
  history.replaceState(null, '', endereco);
}

function desenhar({ trecho, radicais }: Achado): HTMLElement {
  const { endereco, parte, pagina, secao, texto } = trecho;
  const procurada = (palavra: string): boolean => radicais.includes(radical(palavra) ?? '');
  const pedacos = partir(texto);
  const inicio = Math.max(0, pedacos.findIndex(procurada) - 20);
  const fim = inicio + 69;
  const amostra = pedacos.slice(inicio, fim).map((p) => (procurada(p) ? criar('mark', p) : p));

  const link = criar('a', secao ? `${pagina} › ${secao}` : pagina);
  link.setAttribute('href', `../${endereco}`);
  const previa = criar('p', inicio > 0 ? '…' : '', ...amostra, fim < pedacos.length ? '…' : '');
  return criar('li', criar('small', PARTES[parte]), ' ', link, previa);
}

function criar(tag: string, ...filhos: (Node | string)[]): HTMLElement {
  const elemento = document.createElement(tag);
  elemento.append(...filhos);
  return elemento;
}
