import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { criarTela, LADO } from '../../../view/comum/arte/Arte';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { spriteDe } from '../Criacao';
import { MOLDES, type TipoDeMolde } from '../moldes/moldes';
import { lerCores, type Cores } from './cores';
import { EM_BRANCO, lerDesenho, type Letras } from './Desenho';

/** Desenha um quadro em uma tela de 16×16, nova ou dada. Quem a amplia é o CSS. */
export function pintarLetras(
  letras: Letras,
  cores: Cores,
  pincel = criarTela(),
): HTMLCanvasElement {
  pincel.clearRect(0, 0, LADO, LADO);
  for (const [i, letra] of [...letras].entries()) {
    pincel.fillStyle = cores.get(letra)?.cor ?? 'transparent';
    pincel.fillRect(i % LADO, Math.floor(i / LADO), 1, 1);
  }
  return pincel.canvas;
}

/** O desenho que representa um tipo de criação. */
export function icone(tipo: TipoDeMolde, projeto: Projeto): HTMLCanvasElement {
  return pintarLetras(MOLDES[tipo].desenho.replace(/\s/g, ''), lerCores(projeto));
}

/** O primeiro quadro do sprite de uma entidade. Sem sprite, ou com um errado, fica em branco. */
export function miniatura(id: string, projeto: Projeto): HTMLCanvasElement {
  const [arquivo, cores] = [spriteDe(id), lerCores(projeto)];
  try {
    const { poses } = lerDesenho(projeto.get(arquivo), arquivo, cores);
    return pintarLetras(poses.get('normal')?.[0] ?? EM_BRANCO, cores);
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return pintarLetras(EM_BRANCO, cores);
    throw erro;
  }
}
