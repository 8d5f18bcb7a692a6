import { Legenda } from '../../../controller/arquivos/Legenda';
import { lerPlanilha } from '../../../controller/arquivos/lerPlanilha';
import { MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { recortarSala } from '../../../controller/arquivos/recortarSala';
import { conferirSala } from '../../../controller/arquivos/validarSala';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../../../model/wumboss/entidades/inimigos/Goblin';
import { Elixir } from '../../../model/wumboss/entidades/itens/Elixir';
import { Chao } from '../../../model/wumboss/entidades/terrenos/Chao';
import type { Categoria } from '../../../model/wumboss/Peca';
import { MARCAS } from '../../../model/wumboss/Planta';
import type { Terreno } from '../../../model/wumboss/Terreno';
import { carregarCatalogo, carregarPlantas } from '../../../src/wumboss/conteudo';
import { pintarTerreno } from '../../../view/wumboss/cena/cenario/ladrilhos';
import { escreverSala } from '../escreverSala';
import { pecaDe, porSimbolo, type JogoDeMapas, type PecaDaPaleta } from '../JogoDeMapas';
import { simboloEm } from '../Mapa';
import { casasDo } from '../tracos';

/** As salas do Wumboss. */
export function descrever(catalogo = carregarCatalogo()): JogoDeMapas {
  const legenda = new Legenda(catalogo);
  const chao = new Chao();
  // Um terreno oculto passa por chão no jogo. No editor, o desenho dele vai por cima.
  const visiveis = new Map(
    catalogo.exemplares.flatMap((peca) =>
      peca.categoria === 'terreno' && peca.ficha.simbolo && !peca.oculto
        ? [[peca.ficha.simbolo, peca] as const]
        : [],
    ),
  );
  const pecasDe = (categoria: Categoria, grupo: string): PecaDaPaleta[] =>
    catalogo.exemplares
      .filter((peca) => peca.categoria === categoria)
      .flatMap(({ ficha }) => pecaDe(ficha, grupo))
      .map((peca) => (visiveis.has(peca.simbolo) ? { ...peca, ficha: undefined } : peca));
  const terrenos = pecasDe('terreno', 'Herói e terrenos');
  const ehComum = ({ simbolo }: PecaDaPaleta): boolean => 'P_>'.includes(simbolo);
  const vaga = true;

  return {
    id: 'wumboss',
    nome: 'Wumboss',
    ordem: 1,
    extensao: '.csv',
    objetivo: 'Vence quem pisa na saída ou, se a sala não tem uma, derrota o último inimigo.',
    pecas: porSimbolo([
      { simbolo: MARCAS.inicio, nome: 'Herói', grupo: 'Herói e terrenos', ficha: Heroi.ficha },
      ...terrenos.filter(ehComum),
      ...terrenos.filter((peca) => !ehComum(peca)),
      ...pecasDe('inimigo', 'Inimigos'),
      {
        vaga,
        simbolo: MARCAS.inimigo,
        nome: 'Inimigo sorteado',
        grupo: 'Inimigos',
        ficha: Goblin.ficha,
      },
      ...pecasDe('item', 'Itens'),
      { vaga, simbolo: MARCAS.item, nome: 'Item sorteado', grupo: 'Itens', ficha: Elixir.ficha },
    ]),
    chao: '_',
    parede: 'P',
    inicio: MARCAS.inicio,
    unicos: [MARCAS.inicio],
    murado: true,
    tamanho: { largura: 11, altura: 11 },
    maiorLado: MAIORES_LADOS.wumboss,
    prontos: () => [...carregarPlantas(catalogo).values()].flat(),
    ler: (texto, revisao) => conferirSala(texto, catalogo, revisao),
    escrever: escreverSala,

    esbocar(texto, revisao) {
      const fileiras = lerPlanilha(texto, revisao);
      const { desenho } = recortarSala(fileiras, revisao, (simbolo) => legenda.ehParede(simbolo));
      return desenho.map((fileira) =>
        fileira.map((campo) => legenda.reconhecer(campo.texto || '_') ?? campo.texto),
      );
    },

    pintarFundo(tela, arte, linhas, trecho) {
      const celula = (casa: Posicao): { terreno: Terreno } => ({
        terreno: visiveis.get(simboloEm(linhas, casa) ?? '') ?? chao,
      });
      const conhece = (casa: Posicao): boolean => simboloEm(linhas, casa) !== undefined;
      const planta = { sala: { numero: 1, celula }, visao: { conhece } };
      for (const casa of casasDo(trecho)) pintarTerreno(tela, casa, planta, arte);
    },
  };
}
