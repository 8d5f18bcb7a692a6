import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import textoDaPaleta from '../../data/sprites/paleta.txt?raw';
import { Arte, type Sprites } from '../../view/comum/arte/Arte';
import { carregarSprites } from './carregarSprites';

let doWumboss: Sprites | undefined;

/** Os sprites destes arquivos e, na falta de algum, os do Wumboss, que servem a todos os jogos. */
export function criarArte(arquivos: Readonly<Record<string, string>> = {}): Arte {
  const paleta = lerPaleta(textoDaPaleta, 'data/sprites/paleta.txt');
  const sprites = new Map((doWumboss ??= carregarSprites()));
  for (const [caminho, texto] of Object.entries(arquivos)) {
    const id = caminho.slice(caminho.lastIndexOf('/') + 1, -'.txt'.length);
    sprites.set(id, lerSprite(texto, caminho.replace(/^[./]+/, ''), paleta));
  }
  return new Arte(sprites);
}
