import type { Tamanho } from '../../../model/grade/Grade';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { MAIOR_NOME, medir, redimensionar, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { campo } from './pecas';

const MENOR_LADO = 3;

/** Os campos do nome e do tamanho do mapa. */
export function criarMedidas(prancheta: Prancheta): HTMLElement {
  const nome = comAtributos(criar('input'), { maxlength: MAIOR_NOME, autocomplete: 'off' });
  nome.addEventListener('input', () =>
    prancheta.mudar({ ...prancheta.mapa, nome: nome.value }, 'nome'),
  );
  const lados = { largura: criar('input'), altura: criar('input') };
  const erro = comAtributos(criar('p', 'erro-do-dialogo'), { role: 'alert' });

  const atualizar = (): void => {
    const { mapa } = prancheta;
    if (nome.value !== mapa.nome) nome.value = mapa.nome;
    for (const lado of ['largura', 'altura'] as const) {
      comAtributos(lados[lado], { type: 'number', min: MENOR_LADO, max: mapa.jogo.maiorLado });
      lados[lado].value = `${medir(mapa.linhas)[lado]}`;
    }
    erro.textContent = '';
  };

  // Quem passa do ponto nas setinhas e volta recupera o que foi cortado: a conta parte do original.
  let serie: { original: Mapa; ultimo: Mapa } | undefined;
  const mudarLado = (lado: keyof Tamanho): void => {
    const { mapa } = prancheta;
    const valor = lados[lado].valueAsNumber;
    if (!Number.isInteger(valor) || valor < MENOR_LADO || valor > mapa.jogo.maiorLado) {
      atualizar();
      erro.textContent = `Cada lado deve ter de ${MENOR_LADO} a ${mapa.jogo.maiorLado} casas.`;
      return;
    }
    const original = serie?.ultimo === mapa ? serie.original : mapa;
    serie = { original, ultimo: redimensionar(original, { ...medir(mapa.linhas), [lado]: valor }) };
    prancheta.mudar(serie.ultimo, lado);
  };
  lados.largura.addEventListener('change', () => mudarLado('largura'));
  lados.altura.addEventListener('change', () => mudarLado('altura'));
  prancheta.eventos.on('mudou', atualizar);
  atualizar();

  const tamanho = [campo('Colunas', lados.largura), campo('Linhas', lados.altura)];
  const campos = [criar('div', 'campo', campo('Nome', nome)), criar('div', 'campo', ...tamanho)];
  return criar('div', 'medidas', ...campos, erro);
}
