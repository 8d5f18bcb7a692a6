import { Legenda } from '../../../controller/arquivos/Legenda';
import { lerPlanilha } from '../../../controller/arquivos/lerPlanilha';
import { MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { recortarSala } from '../../../controller/arquivos/recortarSala';
import { conferirSala } from '../../../controller/arquivos/validarSala';
import { MARCAS } from '../../../model/wumboss/Planta';
import { carregarPlantas } from '../../../src/wumboss/conteudo';
import type { CatalogoDoEditor } from '../catalogo/CatalogoDoEditor';
import { escreverSala } from '../escreverSala';
import type { JogoDeMapas } from '../JogoDeMapas';
import { PecasDoWumboss } from '../PecasDoWumboss';

/** As salas do Wumboss. Um CSV não tem legenda: nele só cabe quem tem símbolo. */
export function descrever(catalogo: CatalogoDoEditor): JogoDeMapas {
  const pecas = new PecasDoWumboss(catalogo, ({ simbolo }) => simbolo);
  return {
    id: 'wumboss',
    nome: 'Wumboss',
    ordem: 1,
    extensao: '.csv',
    objetivo: 'Vence quem pisa na saída ou, se a sala não tem uma, derrota o último inimigo.',
    catalogo,
    get pecas() {
      return pecas.paleta;
    },
    chao: '_',
    parede: 'P',
    inicio: MARCAS.inicio,
    unicos: [MARCAS.inicio],
    murado: true,
    tamanho: { largura: 11, altura: 11 },
    maiorLado: MAIORES_LADOS.wumboss,
    prontos: () => [...carregarPlantas(catalogo.atual).values()].flat(),
    ler: (texto, revisao) => conferirSala(texto, catalogo.atual, revisao),
    escrever: escreverSala,
    pintarFundo: (...pedido) => pecas.pintarFundo(...pedido),

    esbocar(texto, revisao) {
      const legenda = new Legenda(catalogo.atual);
      const fileiras = lerPlanilha(texto, revisao);
      const { desenho } = recortarSala(fileiras, revisao, (simbolo) => legenda.ehParede(simbolo));
      return desenho.map((fileira) =>
        fileira.map((campo) => legenda.reconhecer(campo.texto || '_') ?? campo.texto),
      );
    },
  };
}
