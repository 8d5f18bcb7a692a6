import type { Container, ContainerModule } from 'inversify';
import type { Estante } from '../../controller/pagina/Navegacao';
import type { Pagina } from '../../controller/pagina/Pagina';
import { Arte } from '../../view/comum/arte/Arte';
import { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { aba } from '../../view/comum/cartoes/aba';
import { cartaoDaEstante } from '../../view/comum/fliperama/cartaoDaEstante';
import type { Bastidores, Gabinete } from '../fliperama/Gabinete';
import { criarArte } from './criarArte';
import type { ExtensaoComum } from './Extensao';

/** Uma pasta de `src/` com um `gabinete.ts` já é um jogo. Sem `eager`, cada um só chega se pedido. */
const GABINETES = new Map(
  Object.entries(import.meta.glob<Gabinete>('../*/gabinete.ts', { import: 'gabinete' })).map(
    ([caminho, trazer]) => [caminho.split('/')[1] ?? '', trazer],
  ),
);
const COMUNS = import.meta.glob<ExtensaoComum>('./extensoes/comuns/*.ts', {
  eager: true,
  import: 'instalar',
});

/** Monta a página de um jogo, com as extensões que valem em todos. Os `extras` entram em cada partida. */
export function ligarJogo(
  raiz: Container,
  gabinete: Gabinete,
  ...extras: ContainerModule[]
): Pagina {
  const modulos = { titulo: [], partida: [], reprise: [] };
  const bastidores: Bastidores = {
    raiz,
    aba,
    cartoes: raiz.get(Cartoes),
    arte: gabinete.sprites ? criarArte(gabinete.sprites) : raiz.get(Arte),
    barra: [],
    modulos,
  };
  const pagina = gabinete.ligar(bastidores);
  for (const instalar of Object.values(COMUNS)) instalar(pagina, bastidores);
  bastidores.modulos.partida.push(...extras);
  return pagina;
}

/** Os jogos desta página. */
export function criarEstante(raiz: Container): Estante {
  return {
    jogos: new Map(
      [...GABINETES].map(([id, trazer]) => [id, async () => ligarJogo(raiz, await trazer())]),
    ),
    async desenhar(abrir) {
      const caixas = await Promise.all(
        [...GABINETES].map(async ([id, trazer]) => {
          const gabinete = await trazer();
          return { ...gabinete, arte: criarArte(gabinete.sprites), abrir: () => abrir(id) };
        }),
      );
      caixas.sort((a, b) => a.ordem - b.ordem);
      return cartaoDaEstante(caixas, raiz.get(Cartoes), aba.voltarAoSite);
    },
  };
}
