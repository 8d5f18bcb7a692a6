import type { Projeto } from '../bancada/projeto/Projeto';
import { lerCriacoes, SPRITES } from '../laboratorio/Criacao';
import { MOLDES } from '../laboratorio/moldes/moldes';
import type { Criacoes } from '../mapas/catalogo/CatalogoDoEditor';
import type { EntidadeCriada } from '../mapas/catalogo/duble';

/** Pela classe de que herda. Um efeito ou uma ação não se põe em um mapa. */
const CATEGORIAS: Readonly<Record<string, EntidadeCriada['categoria']>> = {
  Heroi: 'heroi',
  Inimigo: 'inimigo',
  Habitante: 'habitante',
  Item: 'item',
  Arma: 'item',
  Terreno: 'terreno',
};

/** O que o editor de mapas precisa saber dos arquivos do laboratório. Eles só são lidos, nunca rodados. */
export function descreverCriacoes(meus: Projeto): Criacoes {
  const entidades = lerCriacoes(meus).flatMap(
    ({ arquivo, classe, tipo, id, nome, simbolo }): EntidadeCriada[] => {
      const categoria = CATEGORIAS[MOLDES[tipo].base];
      const classes = (meus.get(arquivo) ?? '').split(/\bclass\s+/);
      const codigo = classes.find((trecho) => /^\w+/.exec(trecho)?.[0] === classe) ?? '';
      const texto = (campo: string): string | undefined =>
        new RegExp(`\\b${campo}\\s*:\\s*(['"\`])(.+?)\\1`).exec(codigo)?.[2];
      const artigo = texto('artigo') === 'a' ? 'a' : 'o';
      const ficha = {
        id,
        nome,
        artigo,
        simbolo: simbolo || undefined,
        emoji: texto('emoji') ?? '❔',
      } as const;
      const solido = /\bsolido\b[^=;\n]{0,20}=\s*true|^\w+\s+extends\s+Parede\b/.test(codigo);
      return categoria ? [{ ficha, categoria, solido }] : [];
    },
  );
  const sprites = Object.fromEntries([...meus].filter(([arquivo]) => arquivo.startsWith(SPRITES)));
  return { entidades, sprites };
}
