// A página Criar: mostra uma aba de cada vez, e só monta a que alguém pede.
import { montarLaboratorio } from '../laboratorio/aba';
import { montarMapas } from '../mapas/aba';
import { botao, comAtributos, criar, preencher, regiao } from '../../view/comum/dom/dom';
import { mensagemDe } from '../bancada/editor/pecas';
import { mostrarPessoa } from '../pessoas/mostrarPessoa';
import { abrirArmario } from '../progresso/armario/abrirArmario';
import type { Armario } from '../progresso/armario/Armario';
import { LaboratorioDosMapas } from './LaboratorioDosMapas';
import './criar.css';

/** O `id` vai no endereço, como em `#aba=mapas`. O resto do endereço é da própria aba. */
const abas = [
  { id: 'entidades', titulo: 'Entidades', montar: montarLaboratorio },
  {
    id: 'mapas',
    titulo: 'Mapas',
    montar: (painel: HTMLElement, armario: Armario) =>
      montarMapas(painel, armario, new LaboratorioDosMapas(armario)),
  },
].map((aba) => ({
  aba,
  endereco: `#aba=${aba.id}`,
  montada: false,
  guia: comAtributos(
    botao('', () => escolher(aba.id), aba.titulo),
    { role: 'tab', id: `guia-${aba.id}`, 'aria-controls': `aba-${aba.id}` },
  ),
  painel: comAtributos(criar('div', 'painel-da-aba'), {
    role: 'tabpanel',
    id: `aba-${aba.id}`,
    'aria-labelledby': `guia-${aba.id}`,
  }),
}));
type AbaNaPagina = (typeof abas)[number];
let atual: AbaNaPagina | undefined;
const armario = abrirArmario('../tutorial/');

/** Cada aba volta com o endereço que tinha ao ser deixada. */
function escolher(id: string): void {
  if (atual) atual.endereco = location.hash || atual.endereco;
  history.replaceState(null, '', abas.find(({ aba }) => aba.id === id)?.endereco);
  seguirEndereco();
}

function seguirEndereco(): void {
  const id = new URLSearchParams(location.hash.slice(1)).get('aba');
  atual = abas.find(({ aba }) => aba.id === id) ?? atual ?? abas[0];
  for (const uma of abas) {
    comAtributos(uma.guia, { 'aria-selected': uma === atual, tabindex: uma === atual ? 0 : -1 });
    uma.painel.hidden = uma !== atual;
  }
  if (atual && !atual.montada) void montar(atual);
}

async function montar(pedida: AbaNaPagina): Promise<void> {
  pedida.montada = true;
  try {
    await pedida.aba.montar(pedida.painel, await armario);
  } catch (erro) {
    const aviso = criar('p', 'espera', `Esta aba não abriu. ${mensagemDe(erro)}`);
    preencher(pedida.painel, comAtributos(aviso, { role: 'alert' }));
  }
}

const guias = comAtributos(criar('div', 'guias', ...abas.map(({ guia }) => guia)), {
  role: 'tablist',
  'aria-label': 'O que criar',
});
guias.addEventListener('keydown', ({ key }) => {
  const passo = { ArrowRight: 1, ArrowLeft: -1 }[key];
  const vizinha = passo && atual && abas.at((abas.indexOf(atual) + passo) % abas.length);
  if (!vizinha) return;
  escolher(vizinha.aba.id);
  vizinha.guia.focus();
});
document.querySelector('.topo .marca')?.after(guias);
void armario.then((aberto) => guias.after(mostrarPessoa(aberto)));
regiao('conteudo').append(...abas.map(({ painel }) => painel));
addEventListener('hashchange', seguirEndereco);
seguirEndereco();
