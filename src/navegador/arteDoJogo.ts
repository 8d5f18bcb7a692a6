import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import textoDaPaleta from '../../data/sprites/paleta.txt?raw';
import { Arte, type Sprites } from '../../view/comum/arte/Arte';
import { carregarSprites } from './carregarSprites';

const ARQUIVOS = import.meta.glob<string>(
  ['../../data/sprites/*/*.txt', '!../../data/sprites/wumboss/*'],
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

const artes = new Map<string, Arte>();
let doWumboss: Sprites | undefined;

/** Os sprites da pasta de um jogo e, na falta de algum, os do Wumboss. Cada pasta é lida uma vez. */
export function arteDoJogo(id: string): Arte {
  doWumboss ??= carregarSprites();
  const arte = artes.get(id) ?? new Arte(new Map([...doWumboss, ...lerPasta(id)]));
  artes.set(id, arte);
  return arte;
}

function lerPasta(jogo: string): Sprites {
  const paleta = lerPaleta(textoDaPaleta, 'data/sprites/paleta.txt');
  const pasta = `../../data/sprites/${jogo}/`;
  return new Map(
    Object.entries(ARQUIVOS)
      .filter(([caminho]) => caminho.startsWith(pasta))
      .map(([caminho, texto]) => [
        caminho.slice(pasta.length, -'.txt'.length),
        lerSprite(texto, caminho.replace('../../', ''), paleta),
      ]),
  );
}
