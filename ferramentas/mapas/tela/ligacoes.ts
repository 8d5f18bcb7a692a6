import { portasDe } from '../../../model/wumboss/aventura/portas';
import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { svg } from '../../../view/comum/dom/icones';
import { teclaDeSinal } from '../../bancada/editor/pecas';
import { pecaEm, type Ponto } from '../aventura/casas';
import { desligar, fiosDe, type Fio } from '../aventura/fios';
import { indiceDe, salaDe, type AventuraAberta } from '../aventura/Roteiro';
import { medir } from '../Mapa';
import type { Pincel } from '../Pincel';
import { numeroDaSala } from './pecas';
import { cobrir, type Quadro } from './Quadro';

/** Mais que isto de linhas para um fio só, e elas esconderiam a sala. Ficam as letras. */
const MAIS_LINHAS = 12;

/** Um fio da sala aberta, com a letra que o identifica em todas as salas. */
type FioComLetra = Fio & { readonly letra: string };

/** Desenha sobre o mapa os fios e o destino de cada porta. Devolve a lista dos fios da sala aberta. */
export function mostrarLigacoes({ prancheta }: Pincel, quadro: Quadro): HTMLElement {
  const camada = comAtributos(criar('div', 'ligacoes'), { 'aria-hidden': true });
  const lista = comAtributos(criar('ul', 'fios'), { 'aria-label': 'Fios desta sala' });
  quadro.folha.append(camada);

  const item = (aventura: AventuraAberta, fio: FioComLetra): HTMLElement => {
    const nomeDe = (ponto: Ponto): string => {
      const onde =
        ponto.sala === aventura.aberta ? '' : `, em ${salaDe(aventura, ponto.sala).nome}`;
      return (pecaEm(aventura, ponto)?.ficha.nome ?? '???') + onde;
    };
    const ponta = ([ponto]: Fio['de']): HTMLElement => {
      const ir = (): void => {
        prancheta.verSala(ponto.sala);
        quadro.elemento.focus();
        quadro.irPara(ponto.casa);
      };
      return botao('lugar', ir, nomeDe(ponto));
    };
    const cortar = teclaDeSinal('×', `Cortar o fio ${fio.letra}`, () => {
      prancheta.editar((atual) => desligar(atual, fio));
      quadro.elemento.focus({ preventScroll: true });
    });
    const frase = criar('p', '', ponta(fio.de), ' aciona ', ponta(fio.para));
    return criar('li', '', criar('span', 'letra-do-fio', fio.letra), frase, cortar);
  };

  const atualizar = (): void => {
    const { aventura, linhas } = prancheta.mapa;
    const fios = aventura ? fiosDaSala(aventura) : [];
    lista.hidden = fios.length === 0;
    preencher(lista, ...(aventura ? fios.map((fio) => item(aventura, fio)) : []));
    if (!aventura) return preencher(camada);
    const { largura, altura } = medir(linhas);
    const tracos = svg(
      'svg',
      { viewBox: `-0.5 -0.5 ${largura} ${altura}` },
      ...fios.flatMap(tracar),
    );
    preencher(camada, tracos, ...etiquetar(aventura, fios));
  };
  prancheta.eventos.on('mudou', atualizar);
  atualizar();
  return lista;
}

function fiosDaSala(aventura: AventuraAberta): FioComLetra[] {
  const letraDe = (i: number): string =>
    String.fromCharCode(65 + (i % 26)) + (Math.floor(i / 26) || '');
  return fiosDe(aventura)
    .map((fio, i) => ({ ...fio, letra: letraDe(i) }))
    .filter(({ de, para }) => [de[0].sala, para[0].sala].includes(aventura.aberta));
}

function tracar({ de, para }: Fio): SVGElement[] {
  if (de[0].sala !== para[0].sala || de.length * para.length > MAIS_LINHAS) return [];
  return de.flatMap(({ casa: a }) =>
    para.map(({ casa: b }) => {
      // A linha para antes do meio de cada casa, para não riscar os desenhos.
      const folga = 0.35 / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
      const [dx, dy] = [(b.x - a.x) * folga, (b.y - a.y) * folga];
      return svg('line', { x1: a.x + dx, y1: a.y + dy, x2: b.x - dx, y2: b.y - dy });
    }),
  );
}

function etiquetar(aventura: AventuraAberta, fios: readonly FioComLetra[]): HTMLElement[] {
  const etiquetas = new Map<string, HTMLElement>();
  const etiquetaEm = (casa: Ponto['casa']): HTMLElement => {
    const etiqueta = etiquetas.get(`${casa.x} ${casa.y}`) ?? cobrir(criar('div', 'etiqueta'), casa);
    etiquetas.set(`${casa.x} ${casa.y}`, etiqueta);
    return etiqueta;
  };
  for (const { casa, para } of portasDe(salaDe(aventura))) {
    const destino = indiceDe(aventura, para);
    if (destino >= 0) etiquetaEm(casa).append(numeroDaSala(destino));
  }
  for (const { de, para, letra } of fios) {
    for (const { casa } of [...de, ...para].filter(({ sala }) => sala === aventura.aberta)) {
      etiquetaEm(casa).append(criar('span', 'letra-do-fio', letra));
    }
  }
  return [...etiquetas.values()];
}
