import { MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { descobrirDialeto, GFP, traduzir } from '../../../controller/pacgo/dialetos';
import { escreverLabirinto } from '../../../controller/pacgo/escreverLabirinto';
import { letrasAceitas } from '../../../controller/pacgo/legendaDoLabirinto';
import { lerLabirinto } from '../../../controller/pacgo/lerLabirinto';
import { recortarLabirinto } from '../../../controller/pacgo/recortarLabirinto';
import { AlmaPenada } from '../../../model/pacgo/entidades/fantasmas/AlmaPenada';
import { Jogador } from '../../../model/pacgo/Jogador';
import { MARCAS } from '../../../model/pacgo/Labirinto';
import { carregarCatalogo, LABIRINTOS } from '../../../src/pacgo/conteudo';
import { pintarChao, pintarParede } from '../../../view/pacgo/cena/pintarCasa';
import { pecaDe, porSimbolo, type JogoDeMapas } from '../JogoDeMapas';
import { simboloEm } from '../Mapa';
import { comTitulo } from '../titulos';
import { casasDo } from '../tracos';

/** Os labirintos do PacGo. */
export function descrever(): JogoDeMapas {
  const catalogo = carregarCatalogo();
  return {
    id: 'pacgo',
    nome: 'PacGo',
    ordem: 3,
    extensao: '.txt',
    objetivo: 'Vence quem come todas as pastilhas. Uma abertura na borda leva ao lado oposto.',
    pecas: porSimbolo([
      { simbolo: MARCAS.parede, nome: 'Parede', grupo: 'Terrenos' },
      { simbolo: MARCAS.chao, nome: 'Chão', grupo: 'Terrenos' },
      { simbolo: MARCAS.jogador, nome: 'Jogador', grupo: 'Peças', ficha: Jogador.ficha },
      { simbolo: MARCAS.fantasma, nome: 'Fantasma', grupo: 'Peças', ficha: AlmaPenada.ficha },
      ...catalogo.classes.flatMap(({ ficha }) => pecaDe(ficha, 'Peças')),
    ]),
    chao: MARCAS.chao,
    parede: MARCAS.parede,
    inicio: MARCAS.jogador,
    unicos: [],
    murado: true,
    tamanho: { largura: 19, altura: 13 },
    maiorLado: MAIORES_LADOS.pacgo,
    prontos: () => LABIRINTOS.map(({ nome, abrir }) => ({ nome, linhas: abrir().linhas })),
    ler: (texto, revisao) => lerLabirinto(texto, catalogo, revisao),
    escrever: comTitulo(escreverLabirinto),

    esbocar(texto, revisao) {
      const fileiras = recortarLabirinto(texto, letrasAceitas(catalogo), revisao);
      const dialeto = descobrirDialeto(fileiras, revisao);
      const simbolo = (letra: string): string =>
        letra === '-' ? MARCAS.chao : traduzir(letra, dialeto, GFP);
      return fileiras.map(({ letras }) => letras.map(simbolo));
    },

    pintarFundo(tela, arte, linhas, trecho) {
      for (const casa of casasDo(trecho)) {
        const aberta = (dx: number, dy: number): boolean =>
          simboloEm(linhas, { x: casa.x + dx, y: casa.y + dy }) !== MARCAS.parede;
        if (aberta(0, 0)) pintarChao(tela, casa);
        else pintarParede(tela, casa, aberta, { arte, sprite: 'parede' });
      }
    },
  };
}
