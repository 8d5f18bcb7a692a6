import { MAIORES_LADOS } from '../arquivos/limites';
import { maisComum } from '../arquivos/recortarSala';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import { recortarDesenho, type Fileira } from '../fliperama/recortarDesenho';

const MAIOR_LADO = MAIORES_LADOS.pacgo;
const SE_E_CHAO = 'Se é chão, escreva "-" no lugar.';

/**
 * Acha o desenho dentro do texto, e completa com chão as fileiras curtas.
 *
 * @param texto - O conteúdo do arquivo.
 * @param aceitas - As letras que um labirinto pode ter.
 * @param revisao - Onde anotar os problemas.
 */
export function recortarLabirinto(
  texto: string,
  aceitas: Iterable<string>,
  revisao: Revisao,
): Fileira[] {
  const desenho = recortarDesenho(
    texto,
    { simbolos: [...aceitas].join('').toUpperCase(), chao: ' ' },
    revisao,
  );
  if (desenho.length === 0) {
    const exemplo = 'Desenhe as paredes com #, as pastilhas com . e o jogador com G.';
    return revisao.desistir({ linha: 1, coluna: 1 }, `O arquivo está vazio. ${exemplo}`);
  }
  const sobra = desenho[MAIOR_LADO];
  const regra = `Cada lado do labirinto pode ter até ${MAIOR_LADO} casas.`;
  if (sobra) revisao.desistir(sobra, `O desenho tem ${desenho.length} linhas. ${regra}`);

  const fileiras = tirarRecuo(tirarSobras(desenho), revisao);
  const larga = fileiras.find(({ letras }) => letras.length > MAIOR_LADO);
  if (larga) {
    const lugar = { linha: larga.linha, coluna: larga.coluna + MAIOR_LADO };
    revisao.desistir(lugar, `Esta linha tem ${larga.letras.length} casas. ${regra}`);
  }
  avisarDasTortas(fileiras, revisao);

  const largura = Math.max(...fileiras.map(({ letras }) => letras.length));
  return fileiras.map((fileira) => ({
    ...fileira,
    letras: fileira.letras.concat(Array<string>(largura - fileira.letras.length).fill(' ')),
  }));
}

/** Espaços que passam da parede da direita são sobras do editor, e não um corredor por fora. */
function tirarSobras(fileiras: readonly Fileira[]): readonly Fileira[] {
  const aparadas = fileiras.map((fileira) => {
    const fim = fileira.letras.findLastIndex((letra) => letra !== ' ') + 1;
    return { ...fileira, letras: fileira.letras.slice(0, fim) };
  });
  const largura = Math.max(...aparadas.map(({ letras }) => letras.length));
  if (!aparadas.some(({ letras }) => letras[largura - 1] === '#')) return fileiras;
  // Quem digitou espaços de uma parede à outra quis um corredor, e não uma linha vazia.
  return aparadas.map((aparada, y) => {
    const digitadas = fileiras[y]?.letras ?? [];
    return digitadas.length < largura
      ? aparada
      : { ...aparada, letras: digitadas.slice(0, largura) };
  });
}

/** O mesmo vale para os espaços que vêm, em todas as fileiras, antes da parede da esquerda. */
function tirarRecuo(fileiras: readonly Fileira[], revisao: Revisao): readonly Fileira[] {
  const comecos = fileiras.map(({ letras }) => letras.findIndex((letra) => letra !== ' '));
  const recuo = Math.min(...comecos.filter((comeco) => comeco >= 0));
  const cantos = [fileiras[0], fileiras.at(-1)].map((fileira) => fileira?.letras[recuo]);
  if (recuo === 0 || cantos.some((letra) => letra !== '#')) return fileiras;
  // Por um túnel se chega a esses espaços, e então eles podem ser de propósito.
  const largura = Math.max(...fileiras.map(({ letras }) => letras.length));
  const tunel = fileiras.find(({ letras }) => letras[recuo] !== '#' || letras[largura - 1] !== '#');
  if (tunel) {
    const causa = 'Este túnel dá no espaço que há antes de todas as linhas: apague o espaço.';
    revisao.aviso(tunel, `${causa} ${SE_E_CHAO}`);
    return fileiras;
  }
  return fileiras.map(({ linha, coluna, letras }) => ({
    linha,
    coluna: coluna + recuo,
    letras: letras.slice(recuo),
  }));
}

/** Como o espaço é chão, um que escapou muda o labirinto sem que nada fique inválido. */
function avisarDasTortas(fileiras: readonly Fileira[], revisao: Revisao): void {
  const largura = maisComum(fileiras.map(({ letras }) => letras.length));
  const retas = fileiras.filter(({ letras }) => letras.length === largura);
  for (const fileira of fileiras) {
    const { letras } = fileira;
    if (letras.length === 0) {
      revisao.aviso(fileira, 'Esta linha está vazia, e foi lida como um corredor de lado a lado.');
    } else if (letras.length > largura && 2 * retas.length > fileiras.length) {
      const x = letras[0] === ' ' ? 0 : letras.length - 1;
      if (letras[x] !== ' ') continue;
      const lugar = { linha: fileira.linha, coluna: fileira.coluna + x };
      revisao.aviso(lugar, `Este espaço alarga o labirinto: apague-o. ${SE_E_CHAO}`);
    }
  }
}

/** Os lugares do arquivo em que aparece uma letra, em ordem de leitura. */
export function lugaresDe(procurada: string, fileiras: readonly Fileira[]): Lugar[] {
  const lugares: Lugar[] = [];
  for (const { linha, coluna, letras } of fileiras) {
    letras.forEach(
      (letra, x) => letra === procurada && lugares.push({ linha, coluna: coluna + x }),
    );
  }
  return lugares;
}
