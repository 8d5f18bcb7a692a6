import { AventuraPronta } from '../../controller/wumboss/AventuraPronta';

const ARQUIVOS = import.meta.glob<string>('../../data/aventuras/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** As aventuras de `data/aventuras/`, em ordem de nome. Um arquivo novo lá já entra no jogo. */
export const AVENTURAS: readonly AventuraPronta[] = Object.entries(ARQUIVOS)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([caminho, texto]) => new AventuraPronta(caminho.replace('../../', ''), texto));
