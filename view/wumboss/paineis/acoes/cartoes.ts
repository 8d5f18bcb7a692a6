import type { Item } from '../../../../model/wumboss/Item';
import type { Arte } from '../../../comum/arte/Arte';
import type { Acao, Cartao } from '../../../comum/cartoes/Cartao';
import { desenharAcao } from '../../../comum/cartoes/desenharCartao';
import { criar } from '../../../comum/dom/dom';
import { figuraDe } from '../../../comum/dom/figuras';
import { nomeDaTecla } from '../../../comum/dom/teclas';
import { maiuscula } from '../../../comum/texto/frases';
import type { Enviar } from '../../../tokens';
import type { Pergunta } from '../../texto/Pergunta';
import './acoes.css';

/** Uma linha do cartão Ações. */
export interface AcaoDoMenu {
  /** O nome. */
  readonly verbo: string;
  /** O que ela faz. */
  readonly descricao: string;
  /** O texto que a começa. */
  readonly comando: string;
  /** A tecla de fábrica, se ela tem uma. */
  readonly tecla: string | undefined;
}

/** As ações que não têm um botão só delas. */
export function cartaoDasAcoes(acoes: readonly AcaoDoMenu[], enviar: Enviar, voltar: Acao): Cartao {
  const botoes = acoes.map(({ verbo, descricao, comando, tecla }) =>
    desenharAcao({
      rotulo: maiuscula(verbo),
      detalhe: `${maiuscula(descricao)}.`,
      // Em um cartão, só as letras servem de atalho: as setas e o espaço já têm dono.
      tecla: tecla && /^[A-Z]$/.exec(nomeDaTecla(tecla))?.[0],
      fazer: () => enviar(comando),
    }),
  );
  return {
    id: 'acoes',
    titulo: 'Ações',
    corpo: [criar('div', 'acoes opcoes', ...botoes)],
    acoes: [voltar],
  };
}

/** As opções de um parâmetro, com um botão para cada uma. */
export function cartaoDaPergunta(arte: Arte, pergunta: Pergunta, voltar: Acao): Cartao {
  const { titulo, falta, opcoes } = pergunta;
  // Ao lado do botão "5", um atalho "1" só confundiria.
  const numeros = opcoes.every(({ valor }) => typeof valor === 'number');
  const botoes = opcoes.map((opcao, i) => {
    const item = ehItem(opcao.valor) ? opcao.valor : undefined;
    const botao = desenharAcao({
      rotulo: maiuscula(opcao.rotulo) + (item?.empilhavel ? ` ×${item.quantidade}` : ''),
      tecla: numeros || i >= 9 ? undefined : String(i + 1),
      fazer() {
        voltar.fazer();
        pergunta.escolher(opcao);
      },
    });
    if (item) botao.prepend(figuraDe(arte, item));
    return botao;
  });
  return {
    id: 'pergunta',
    titulo: maiuscula(titulo),
    corpo: [
      criar('p', 'nota', `Escolha ${falta}.`),
      criar('div', numeros ? 'acoes numeros' : 'acoes opcoes', ...botoes),
    ],
    acoes: [{ ...voltar, rotulo: 'Desistir' }],
  };
}

function ehItem(valor: unknown): valor is Item {
  return valor instanceof Object && 'ficha' in valor && 'empilhavel' in valor;
}
