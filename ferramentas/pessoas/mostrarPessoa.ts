import { botao, comAtributos, criar } from '../../view/comum/dom/dom';
import { icone } from '../../view/comum/dom/icones';
import { tecla } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { abrirMeuProgresso, type ParaLevar } from './abrirMeuProgresso';
import { escolherPessoa } from './escolherPessoa';
import { mostrarAvisos } from './mostrarAvisos';
import '../bancada/editor/pecas.css';
import './pessoas.css';

/**
 * Põe no alto da página a faixa dos avisos, e devolve, para a barra, o nome de quem está usando a aba
 * e o botão do progresso.
 */
export function mostrarPessoa(armario: Armario, paraLevar: readonly ParaLevar[] = []): HTMLElement {
  const nome = criar('span');
  const cracha = botao('tecla cracha', () => escolherPessoa(armario), icone('pessoa'), nome);
  const desenhar = (): void => {
    const { caderno } = armario;
    nome.textContent = caderno.nome || 'Quem é você?';
    comAtributos(cracha, { title: caderno.nome && `${caderno.nome}. Não é você? Clique aqui.` });
  };
  armario.ouvir('estado', desenhar);
  desenhar();
  document.querySelector('header')?.append(mostrarAvisos(armario));
  const progresso = tecla('Meu progresso', () => abrirMeuProgresso(armario, paraLevar));
  return criar('div', 'pessoa', progresso, cracha);
}
