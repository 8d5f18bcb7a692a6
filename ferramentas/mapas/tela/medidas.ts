import type { Tamanho } from '../../../model/grade/Grade';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { tecla } from '../../bancada/editor/pecas';
import { MAIOR_NOME, medir, redimensionar, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { campo } from './pecas';

const MENOR_LADO = 3;

/**
 * Os campos do nome e do tamanho de um mapa que não é uma aventura.
 * @param tamanho - Os campos do tamanho. Em uma aventura, eles vão para a ficha da sala.
 * @param converter - Faz de uma sala do Wumboss uma aventura.
 */
export function criarMedidas(
  prancheta: Prancheta,
  tamanho: HTMLElement,
  converter: () => void,
): HTMLElement {
  const nome = comAtributos(criar('input'), { maxlength: MAIOR_NOME, autocomplete: 'off' });
  nome.addEventListener('input', () =>
    prancheta.mudar({ ...prancheta.mapa, nome: nome.value }, 'nome'),
  );
  const crescer = tecla('Fazer desta sala uma aventura', converter);
  const medidas = criar('div', 'medidas', criar('div', 'campo', campo('Nome', nome)), crescer);

  const atualizar = (): void => {
    const { mapa } = prancheta;
    if (nome.value !== mapa.nome) nome.value = mapa.nome;
    if (!mapa.aventura && !medidas.contains(tamanho)) crescer.before(tamanho);
    medidas.hidden = mapa.aventura !== undefined;
    crescer.hidden = !mapa.jogo.catalogo;
  };
  prancheta.eventos.on('mudou', atualizar);
  atualizar();
  return medidas;
}

/**
 * Os campos das colunas e das linhas.
 * @param recusar - Mostra por que um número não serve.
 */
export function criarTamanho(prancheta: Prancheta, recusar: (motivo: string) => void): HTMLElement {
  const lados = { largura: criar('input'), altura: criar('input') };
  const atualizar = (): void => {
    const { mapa } = prancheta;
    for (const lado of ['largura', 'altura'] as const) {
      comAtributos(lados[lado], { type: 'number', min: MENOR_LADO, max: mapa.jogo.maiorLado });
      lados[lado].value = `${medir(mapa.linhas)[lado]}`;
    }
  };

  // Quem passa do ponto nas setinhas e volta recupera o que foi cortado: a conta parte do original.
  let serie: { original: Mapa; ultimo: Mapa } | undefined;
  const mudarLado = (lado: keyof Tamanho): void => {
    const { mapa } = prancheta;
    const valor = lados[lado].valueAsNumber;
    const original = serie?.ultimo === mapa ? serie.original : mapa;
    try {
      if (!Number.isInteger(valor) || valor < MENOR_LADO || valor > mapa.jogo.maiorLado) {
        throw new ErroDeOpcao(
          `Cada lado deve ter de ${MENOR_LADO} a ${mapa.jogo.maiorLado} casas.`,
        );
      }
      serie = {
        original,
        ultimo: redimensionar(original, { ...medir(mapa.linhas), [lado]: valor }),
      };
      prancheta.mudar(serie.ultimo, lado);
    } catch (erro) {
      if (!(erro instanceof ErroDeOpcao)) throw erro;
      atualizar();
      recusar(erro.message);
    }
  };
  lados.largura.addEventListener('change', () => mudarLado('largura'));
  lados.altura.addEventListener('change', () => mudarLado('altura'));
  prancheta.eventos.on('mudou', atualizar);
  atualizar();

  return criar(
    'div',
    'campo tamanho',
    campo('Colunas', lados.largura),
    campo('Linhas', lados.altura),
  );
}
