import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Porta } from '../../../model/wumboss/aventura/portas';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { abrirPorta, fecharPortas, portaEm } from '../aventura/portas';
import { indiceDe, type AventuraAberta } from '../aventura/Roteiro';
import { acrescentarSala } from '../aventura/salas';
import { comAventura } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { cartao } from './galerias';

/**
 * Pergunta aonde leva a porta de uma casa. Se ela já existe, oferece também o que mais fazer com ela.
 * @param mover - Passa a esperar a casa para onde ela vai.
 */
export function perguntarPelaPorta(
  prancheta: Prancheta,
  casa: Posicao,
  mover: (porta: Porta) => void,
): void {
  const { mapa } = prancheta;
  const { aventura } = mapa;
  if (!aventura) return;
  const porta = portaEm(aventura, casa);
  const destino = porta ? indiceDe(aventura, porta.para) : -1;
  const dialogo = new Dialogo('Aonde leva esta porta?', 'de-mapas com-galeria da-porta');
  const fazer = (acao: () => void) => (): void =>
    void dialogo.tentar(() => {
      acao();
      dialogo.fechar();
    });

  const tranca = comAtributos(criar('input'), { type: 'checkbox' });
  tranca.checked = porta?.trancada ?? false;
  tranca.addEventListener('change', () => {
    if (destino >= 0) prancheta.editar((atual) => abrirPorta(atual, casa, destino, tranca.checked));
  });
  const oferecer = (
    indice: number,
    nome: string,
    preparar: (uma: AventuraAberta) => AventuraAberta,
  ): HTMLElement => {
    const ligar = (atual: AventuraAberta): AventuraAberta =>
      abrirPorta(preparar(atual), casa, indice, tranca.checked);
    const sala = comAventura(mapa, { ...preparar(aventura), aberta: indice });
    const nota = indice === destino ? 'Leva para cá' : `Sala ${indice + 1}`;
    const opcao = cartao(
      sala,
      nome,
      nota,
      fazer(() => prancheta.editar(ligar)),
    );
    return comAtributos(opcao, { 'aria-current': indice === destino });
  };
  const { salas } = aventura.roteiro;
  const opcoes = salas.flatMap(({ nome }, i) =>
    i === aventura.aberta ? [] : oferecer(i, nome, (uma) => uma),
  );
  void dialogo.tentar(() =>
    opcoes.unshift(oferecer(salas.length, 'Uma sala nova', acrescentarSala)),
  );

  const acoes = porta && [
    destino >= 0 &&
      tecla(
        'Ver a outra sala',
        fazer(() => prancheta.verSala(destino)),
      ),
    tecla(
      'Mudar de lugar',
      fazer(() => mover(portaEm(prancheta.mapa.aventura ?? aventura, casa) ?? porta)),
    ),
    tecla(
      'Tirar a porta',
      fazer(() => prancheta.editar((atual) => fecharPortas(atual, [casa]))),
    ),
  ];
  dialogo.mostrar(
    criar(
      'div',
      'teclas',
      criar('label', 'marcar', tranca, ' Trancada: só abre com a Chave'),
      ...(acoes ?? []),
    ),
    criar('div', 'galeria', ...opcoes),
    criar('p', 'nota', 'A porta de volta aparece sozinha na outra sala.'),
  );
  (opcoes.find((opcao) => opcao.ariaCurrent === 'true') ?? opcoes[0])?.focus();
}
