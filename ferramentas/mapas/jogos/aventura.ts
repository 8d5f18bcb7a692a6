import { conferirAventura } from '../../../controller/arquivos/aventura/conferirAventura';
import exemplo from '../aventura/exemplo.txt?raw';
import type { CatalogoDoEditor } from '../catalogo/CatalogoDoEditor';
import type { JogoDeMapas } from '../JogoDeMapas';
import { abrirAventura } from '../Mapa';
import { PecasDoWumboss } from '../PecasDoWumboss';
import { descrever as descreverSala } from './wumboss';

const PRONTAS = import.meta.glob<string>('../../../data/aventuras/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** As aventuras do Wumboss. Cada sala delas se pinta como uma sala avulsa, mas com qualquer entidade. */
export function descrever(catalogo: CatalogoDoEditor): JogoDeMapas {
  const pecas = new PecasDoWumboss(catalogo, ({ id }) => catalogo.letraDe(id));
  const jogo: JogoDeMapas = {
    ...descreverSala(catalogo),
    id: 'aventura',
    nome: 'Aventura',
    ordem: 2,
    extensao: '.txt',
    objetivo: '',
    variasSalas: true,
    get pecas() {
      return pecas.paleta;
    },
    tamanho: { largura: 11, altura: 9 },
    prontos: () =>
      Object.entries({ exemplo, ...PRONTAS }).map(([arquivo, texto]) =>
        abrirAventura(jogo, texto, arquivo),
      ),
    ler: (texto, revisao) => conferirAventura(texto, catalogo.atual, revisao),
    pintarFundo: (...pedido) => pecas.pintarFundo(...pedido),
  };
  return jogo;
}
