// O que uma classe talvez faça, a julgar pelos ganchos que ela escreveu. Na dúvida, ela faz.
import { Arma } from '../../../model/wumboss/Arma';
import { Habitante } from '../../../model/wumboss/Habitante';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import { Personagem } from '../../../model/wumboss/Personagem';
import { Terreno } from '../../../model/wumboss/Terreno';

const BASES = [Arma, Item, Inimigo, Habitante, Terreno];

/** Diz se a classe de uma entidade tem a sua própria versão de algum destes ganchos. */
export function escreveu(peca: Peca, ...ganchos: string[]): boolean {
  const base = BASES.find((Base) => peca instanceof Base)?.prototype ?? {};
  return ganchos.some((gancho) => Reflect.get(peca, gancho) !== Reflect.get(base, gancho));
}

/** Diz se ela pode dar um item: quem conversa, quem deixa algo ao morrer, um baú em que se esbarra. */
export function podeDarAlgo(peca: Peca): boolean {
  if (peca instanceof Personagem) return escreveu(peca, 'falar', 'aoMorrer');
  return peca instanceof Terreno && escreveu(peca, 'aoEsbarrar');
}

/** Diz se ela pode ferir um inimigo de um jeito que não passa pela defesa dele. */
export function podeFerir(peca: Peca): boolean {
  if (!(peca instanceof Item)) return peca instanceof Habitante || 'alcance' in peca;
  return escreveu(peca, 'aoAcertar', 'aoLevarGolpe') || (escreveu(peca, 'usar') && !peca.reforco);
}

/** Diz se um terreno que hoje barra o caminho pode se abrir sem que nada o acione. */
export function podeAbrirSozinho(terreno: Terreno): boolean {
  if (escreveu(terreno, 'aoEsbarrar', 'aoMudarASala')) return true;
  // Em quem responde a uma ligação, estes só dizem que está fechado, e esperam a casa vagar.
  return escreveu(terreno, 'impedimento', 'aoFimDoTurno') && !escreveu(terreno, 'aoSerAcionado');
}
