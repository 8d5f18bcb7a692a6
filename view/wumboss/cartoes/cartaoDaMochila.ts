import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Arte } from '../../comum/arte/Arte';
import { criar } from '../../comum/dom/dom';
import { figuraDe } from '../../comum/dom/figuras';
import { comandoDoItem, situacaoDoItem } from '../paineis/PainelDaMochila';
import { maiuscula } from '../../comum/texto/frases';
import type { Enviar } from '../../tokens';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { desenharAcao } from '../../comum/cartoes/desenharCartao';
import { descreverItem } from '../texto/descreverEntidades';
import './extras.css';

/** A mochila por extenso, para quem não tem um mouse para parar sobre cada item, nem teclas. */
export function cartaoDaMochila(arte: Arte, heroi: Heroi, enviar: Enviar, voltar: Acao): Cartao {
  const itens = heroi.mochila.map((item) => {
    const { verbo, ficha } = item;
    const fazer = (): void => enviar(comandoDoItem(item));
    const usar = verbo && desenharAcao({ rotulo: maiuscula(verbo), fazer });
    usar?.append(criar('i', 'so-para-leitores', ` ${ficha.nome}`));
    const texto = criar(
      'div',
      '',
      criar('h3', '', situacaoDoItem(item, heroi)),
      descreverItem(item, heroi),
    );
    return criar('li', '', figuraDe(arte, item), texto, usar);
  });
  return {
    id: 'mochila',
    titulo: 'Mochila',
    corpo: [criar('ul', 'lista', ...itens)],
    acoes: [voltar, { rotulo: 'Ações', fazer: () => enviar('acoes') }],
  };
}
