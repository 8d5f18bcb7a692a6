// O script das páginas dos capítulos. Ele chega depois do texto, e o compilador, depois dele.
import { criar, regiao } from '../../view/comum/dom/dom';
import { mensagemDe } from '../bancada/editor/pecas';
import { criarMotor } from '../bancada/motor/criarMotor';
import type { Motor } from '../bancada/motor/Motor';
import { receberArquivosSoltos } from '../pessoas/abrirArquivo';
import { abrirProgresso } from './trabalho/abrirProgresso';
import { comecaSoLendo } from './Arranjo';
import { Ensaios } from './Ensaios';
import { Oficina } from './Oficina';
import './oficina.css';
import './licao.css';
import './conferencia.css';

declare global {
  interface Window {
    /** Um motor por janela. Os testes passam por todos os capítulos em uma só, sem religá-lo. */
    motorDaOficina?: Motor;
  }
}

/** Na oficina, o sumário é um menu: fecha ao escolher, ao clicar fora e com Esc. */
function ligarSumario(sumario: HTMLDetailsElement): void {
  document.addEventListener('click', ({ target }) => {
    if (!sumario.firstElementChild?.contains(target as Node)) sumario.open = false;
  });
  sumario.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    sumario.open = false;
    sumario.querySelector('summary')?.focus();
  });
  sumario.addEventListener('toggle', () =>
    sumario.querySelector('[aria-current]')?.scrollIntoView({ block: 'start' }),
  );
}

async function abrir(): Promise<void> {
  const texto = regiao('conteudo');
  const sumario = document.querySelector<HTMLDetailsElement>('.sumario details');
  if (sumario) ligarSumario(sumario);
  window.motorDaOficina ??= criarMotor('../../oficina/');
  if (!comecaSoLendo()) window.motorDaOficina.aquecer();
  const { armario, trabalho } = await abrirProgresso('../', Number(texto.dataset.capitulo));
  receberArquivosSoltos(armario);
  window.motorDaOficina.confiar(trabalho.capitulo.inicio);
  const ensaios = new Ensaios(trabalho, window.motorDaOficina);
  const espera = regiao('bancada').querySelector('.espera');
  espera?.replaceChildren('Conferindo o código que vem do capítulo anterior…');
  await ensaios.prepararComeco();
  new Oficina(texto, armario, trabalho, ensaios, window.motorDaOficina);
}

abrir().catch((erro) => {
  const conselho =
    'A lição continua valendo. Confira se a pasta do site está inteira, ou tente um navegador mais novo.';
  regiao('bancada').replaceChildren(
    criar('p', 'espera', `A oficina não abriu: ${mensagemDe(erro)} ${conselho}`),
  );
});
