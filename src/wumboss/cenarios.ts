import { lerCenario, type Cenario } from '../../controller/arquivos/lerCenario';
import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import textoDaPaleta from '../../data/sprites/paleta.txt?raw';

const ARQUIVOS = import.meta.glob<string>('../../data/cenarios/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const PALETA = lerPaleta(textoDaPaleta, 'data/sprites/paleta.txt');

/** Todos os cenários de `data/cenarios/`, na ordem dos nomes dos arquivos. */
export const CENARIOS: readonly Cenario[] = Object.entries(ARQUIVOS).map(([caminho, texto]) =>
  lerCenario(texto, caminho.replace('../../', ''), PALETA),
);
