import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import minhaFigura from '../../data/minha-figura.txt?raw';
import textoDaPaleta from '../../data/sprites/paleta.txt?raw';
import type { Sprites } from '../../view/comum/arte/Arte';

/**
 * Todos os sprites de `data/sprites/wumboss/`. O nome do arquivo é o id da entidade, e o herói usa
 * o que estiver escolhido em `data/minha-figura.txt`.
 */
export function carregarSprites(): Sprites {
  const paleta = lerPaleta(textoDaPaleta, 'data/sprites/paleta.txt');
  const arquivos = import.meta.glob<string>('../../data/sprites/wumboss/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const sprites = new Map(
    Object.entries(arquivos).map(([caminho, texto]) => [
      caminho.slice(caminho.lastIndexOf('/') + 1, -'.txt'.length),
      lerSprite(texto, caminho.replace('../../', ''), paleta),
    ]),
  );
  const escolhido = sprites.get(minhaFigura.trim());
  return escolhido ? sprites.set('heroi', escolhido) : sprites;
}
