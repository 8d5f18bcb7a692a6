import { botao, comAtributos, criar } from '../../view/comum/dom/dom';
import { mensagemDe } from '../bancada/editor/pecas';
import type { Projeto } from '../bancada/projeto/Projeto';
import { MOLDES, TIPOS } from './moldes/moldes';
import { arquivosDaReceita, arquivosDoMolde } from './arquivosNovos';
import { Escolha } from './campos';
import { lerClasses } from './Criacao';
import { icone, miniatura } from './desenho/miniatura';
import type { Receita } from './Kit';
import type { Trabalho } from './trabalho/Trabalho';

/**
 * Onde uma criação nasce: de um molde, com o nome que a pessoa der, ou de uma receita.
 * @param usar - Recebe os arquivos novos, com o da classe na frente.
 */
export function bercario(
  trabalho: Trabalho,
  receitas: readonly Receita[],
  usar: (arquivos: Projeto) => void,
): HTMLElement {
  const tipos = new Escolha('Tipo', 'tipos', TIPOS, (tipo) => {
    const [rotulo, frase] = MOLDES[tipo].cartao;
    return cartao(icone(tipo, trabalho.jogo), rotulo, frase);
  });
  const nome = comAtributos(criar('input', 'nome'), { autocomplete: 'off' });
  const darExemplo = (): void => void (nome.placeholder = MOLDES[tipos.valor].cartao[2]);
  tipos.elemento.addEventListener('change', darExemplo);
  darExemplo();
  const erro = comAtributos(criar('p', 'erro-do-dialogo'), { role: 'alert' });
  const campo = criar(
    'div',
    'campo',
    criar('label', '', 'Nome', nome),
    criar('button', 'tecla forte', 'Criar'),
  );
  const formulario = criar('form', '', tipos.elemento, campo, erro);
  formulario.addEventListener('submit', (evento) => {
    evento.preventDefault();
    try {
      usar(arquivosDoMolde(tipos.valor, nome.value, trabalho.arquivos));
    } catch (causa) {
      erro.textContent = mensagemDe(causa);
      nome.focus();
    }
  });

  const prontas = receitas.map((receita) => {
    const arquivos = arquivosDaReceita(receita, trabalho.arquivos);
    const [{ id = '', classe = '' } = {}] = lerClasses(receita.arquivo, receita.texto);
    const figura = miniatura(id, new Map([...trabalho.arquivos, ...arquivos]));
    return botao('', () => usar(arquivos), cartao(figura, classe, receita.titulo));
  });
  const titulo = criar('h3', '', 'Ou abra uma receita, e mude até ficar com a sua cara');
  return criar('div', 'bercario', formulario, titulo, criar('div', 'receitas', ...prontas));
}

function cartao(figura: HTMLElement, nome: string, frase: string): HTMLElement {
  return criar('span', 'figurinha', figura, criar('b', '', nome), ' ', criar('small', '', frase));
}
