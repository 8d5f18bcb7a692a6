// O pouco de comportamento que o site tem. Sem ele, todas as páginas continuam legíveis.
import { copiar } from '../../bancada/editor/copiar';
import { levarGostos } from './levarGostos';
import { ligarTema, trocarTema } from './tema';
import '../../../view/comum/dom/tema.css';
import './moldura.css';
import './prosa.css';
import './codigo.css';
import './inicio.css';
import './busca.css';
import './licencas.css';
import './preferencias.css';
import './impressao.css';

levarGostos();
ligarTema();

document.addEventListener('click', (evento) => {
  const alvo = evento.target instanceof Element ? evento.target.closest('a, button') : null;
  if (!(alvo instanceof HTMLElement)) return;
  if (alvo.matches('.trocar-tema')) trocarTema();
  if (alvo.matches('.copiar')) void copiar(alvo);
  if (alvo.matches('[data-rodar]:not([target])')) {
    evento.preventDefault();
    rodarNaPagina(alvo);
  }
});

document.addEventListener('DOMContentLoaded', () => {
  // Em uma tela estreita, o sumário aberto empurraria o texto para longe.
  if (matchMedia('(max-width: 60rem)').matches) {
    document.querySelector('.sumario details')?.removeAttribute('open');
  }
});

/** Troca a foto do resultado pelo próprio jogo. */
function rodarNaPagina(link: HTMLElement): void {
  const janela = document.createElement('iframe');
  janela.src = link.getAttribute('href') ?? '';
  janela.title = 'O resultado do capítulo';
  link.parentElement?.querySelector('img')?.replaceWith(janela);
  janela.focus();
  link.textContent = 'Abrir em outra aba';
  link.setAttribute('target', '_blank');
}
