import { LADO_DO_SPRITE, lerSprite } from '../../../controller/arquivos/lerSprite';
import type { Cores } from './cores';

/** A letra de um pixel transparente. */
export const VAZIO = '.';

/** Um quadro: uma letra por pixel, linha após linha. */
export type Letras = string;

/** Um quadro todo transparente. */
export const EM_BRANCO: Letras = VAZIO.repeat(LADO_DO_SPRITE ** 2);

/** Um arquivo de sprite, aberto para pintar. */
export interface Desenho {
  readonly comentarios: readonly string[];
  /** Os quadros de cada pose, a começar pela `normal`. */
  readonly poses: ReadonlyMap<string, readonly Letras[]>;
}

/**
 * Abre um sprite. Sem texto, dá um quadro em branco.
 * @throws ErroDeArquivo, o mesmo que o jogo daria.
 */
export function lerDesenho(texto: string | undefined, arquivo: string, cores: Cores): Desenho {
  if (texto === undefined) return { comentarios: [], poses: new Map([['normal', [EM_BRANCO]]]) };
  // Com uma paleta em que a cor de cada letra é ela mesma, o leitor do jogo devolve as letras.
  const sprite = lerSprite(
    texto,
    arquivo,
    new Map([...cores.keys()].map((letra) => [letra, letra])),
  );
  const poses = Object.entries(sprite).map(([pose, quadros]): [string, Letras[]] => [
    pose,
    quadros.map((linhas) =>
      linhas
        .flat()
        .map((letra) => letra ?? VAZIO)
        .join(''),
    ),
  ]);
  return { comentarios: texto.match(/^#.*/gm) ?? [], poses: new Map(poses) };
}

/** O texto do arquivo. Os comentários vão todos para o começo. */
export function escreverDesenho({ comentarios, poses }: Desenho): string {
  const linha = new RegExp(`.{${LADO_DO_SPRITE}}(?!$)`, 'g');
  const blocos = [...poses].map(([pose, quadros]) => {
    const titulo = pose === 'normal' ? '' : `[${pose}]\n`;
    return titulo + quadros.map((letras) => letras.replace(linha, '$&\n')).join('\n\n');
  });
  return `${[comentarios.join('\n'), ...blocos].filter(Boolean).join('\n\n')}\n`;
}

/** O desenho com outros quadros em uma pose. Sem nenhum quadro, a pose sai. */
export function comQuadros(desenho: Desenho, pose: string, quadros: readonly Letras[]): Desenho {
  const poses = new Map(desenho.poses).set(pose, quadros);
  if (quadros.length === 0) poses.delete(pose);
  return { ...desenho, poses };
}
