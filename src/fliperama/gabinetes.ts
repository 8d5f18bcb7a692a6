import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import textoDaPaleta from '../../data/sprites/paleta.txt?raw';
import { Arte, type Sprites } from '../../view/arte/Arte';
import { carregarSprites } from '../navegador/carregarSprites';
import type { Gabinete } from './Gabinete';

/** Os jogos da estante, fora o Wumboss. Uma pasta de `src/` com um `gabinete.ts` já é um deles. */
export const GABINETES: readonly Gabinete[] = Object.values(
  import.meta.glob<Gabinete>('../*/gabinete.ts', { eager: true, import: 'gabinete' }),
).sort((a, b) => a.ordem - b.ordem);

const ARQUIVOS = import.meta.glob<string>('../../data/sprites/*/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const artes = new Map<string, Arte>();
let doWumboss: Sprites | undefined;

/** Os sprites da pasta de um jogo e, na falta de algum, os do Wumboss. Cada pasta é lida uma vez. */
export function arteDe({ cartucho: { id } }: Gabinete): Arte {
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
