import type { Ajustes, AjustesDoCorpo } from '../../model/espaco/Ajustes';
import { PONTA_DO_CANHAO, VELOCIDADE_MAXIMA } from '../../model/espaco/constantes';
import { Mundo } from '../../model/espaco/Mundo';
import { Vetor } from '../../model/espaco/Vetor';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import type { Chave, Linhas } from './separarLinhas';

/** Procura o que só se percebe juntando números que, sozinhos, estão certos. */
export function conferirAjustes(ajustes: Ajustes, linhas: Linhas, revisao: Revisao): void {
  const { planeta, naves, tiro } = ajustes;
  const mundo = new Mundo(ajustes.mundo.largura, ajustes.mundo.altura);
  /** A primeira destas linhas que foi escrita. O padrão, sozinho, nunca tem culpa. */
  const onde = (...chaves: Chave[]): Lugar =>
    chaves.map((chave) => linhas.get(chave)?.[0]).find(Boolean) ?? { linha: 1, coluna: 1 };
  const sobrepostos = (um: AjustesDoCorpo, outro: AjustesDoCorpo): boolean =>
    mundo.caminho(new Vetor(um.x, um.y), new Vetor(outro.x, outro.y)).tamanho <
    um.raio + outro.raio;

  if (linhas.size === 0) revisao.aviso(onde(), 'O arquivo não tem nenhum ajuste: vale o padrão.');
  if (2 * planeta.raio > Math.min(mundo.largura, mundo.altura)) {
    revisao.erro(
      onde('map'),
      'O planeta não cabe neste mundo. Aumente-o, ou escreva a linha "planet".',
    );
  }
  for (const [chave, nave] of [
    ['ship1', naves[0]],
    ['ship2', naves[1]],
  ] as const) {
    if (Math.abs(nave.x) > mundo.largura / 2 || Math.abs(nave.y) > mundo.altura / 2) {
      const causa = `Sem a linha "${chave}", a nave começa em (${nave.x}, ${nave.y}), fora deste mundo.`;
      revisao.erro(onde('map'), `${causa} Aumente-o, ou escreva essa linha.`);
    } else if (sobrepostos(nave, planeta)) {
      revisao.aviso(
        onde(chave, 'planet', 'map'),
        `A nave de "${chave}" começa encostada no planeta, e vai explodir.`,
      );
    }
    if (new Vetor(nave.vx, nave.vy).tamanho > VELOCIDADE_MAXIMA) {
      revisao.aviso(
        onde(chave),
        `A velocidade passa do máximo, e será reduzida a ${VELOCIDADE_MAXIMA}.`,
      );
    }
    if (nave.raio + tiro.raio > PONTA_DO_CANHAO) {
      const causa = `Os raios de "${chave}" e do tiro somam mais que ${PONTA_DO_CANHAO}, a distância em que ele nasce`;
      revisao.aviso(onde(chave, 'bullet'), `${causa}: a nave pode explodir ao atirar.`);
    }
  }
  if (sobrepostos(...naves)) {
    revisao.aviso(
      onde('ship2', 'ship1', 'map'),
      'As naves começam encostadas: toda rodada vai empatar.',
    );
  }
}
