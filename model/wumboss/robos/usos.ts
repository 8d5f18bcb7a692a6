import { distancia, mesmaPosicao } from '../../grade/posicoes';
import { comando, type Comando } from '../../nucleo/Comando';
import type { Posicao } from '../../nucleo/Posicao';
import { simplificar } from '../../nucleo/simplificar';
import type { Acao } from '../Acao';
import { Arma } from '../Arma';
import type { Item } from '../Item';
import type { Opcao, Parametro } from '../Parametro';
import type { Submundo } from '../Submundo';

/** As ações de que o robô já sabe a serventia. As outras, ele descobre experimentando. */
const CONHECIDAS = new Set('mover atacar esperar responder largar usar beber equipar'.split(' '));
/** Uma ação com muitos parâmetros tem combinações demais: só estas primeiras são experimentadas. */
const COMBINACOES = 24;

/** Os itens que dá para usar agora, sem contar as armas. */
export function itensDeUsar(jogo: Submundo): Item[] {
  return jogo.heroi.mochila.filter(
    (item) => item.verbo && !(item instanceof Arma) && !jogo.impedimento(item),
  );
}

/** Diz se há algum item ou alguma ação nova para experimentar. */
export function temOQueUsar(jogo: Submundo): boolean {
  return itensDeUsar(jogo).some(({ reforco }) => reforco === 0) || acoesNovas(jogo).length > 0;
}

/** As ações que alguém acrescentou ao jogo. */
function acoesNovas({ repertorio }: Submundo): Acao[] {
  return repertorio.todas.filter(({ verbo, soConsulta }) => !soConsulta && !CONHECIDAS.has(verbo));
}

/** Os jeitos de usar os itens e as ações novas. O que pede mira aponta para um dos alvos. */
export function usosPossiveis(jogo: Submundo, alvos: readonly Posicao[]): Comando[] {
  const usos: Comando[] = [];
  const serve = ({ casa }: Opcao): boolean =>
    !casa || alvos.some((alvo) => aponta(jogo.heroi.posicao, casa, alvo));
  const completar = (inicio: Comando, parametros: readonly Parametro[], dados: unknown[]): void => {
    let combinacoes = [{ argumentos: inicio.argumentos, valores: dados }];
    for (const parametro of parametros) {
      combinacoes = combinacoes.slice(0, COMBINACOES).flatMap(({ argumentos, valores }) =>
        parametro
          .opcoes(jogo, valores)
          .filter(serve)
          .map((opcao) => ({
            argumentos: [...argumentos, ...opcao.argumentos],
            valores: [...valores, opcao.valor],
          })),
      );
    }
    for (const { argumentos } of combinacoes.slice(0, COMBINACOES)) {
      usos.push({ ...inicio, argumentos });
    }
  };

  for (const item of itensDeUsar(jogo)) {
    // Um reforço sozinho não faz nada: ele é experimentado junto com cada golpe.
    if (item.reforco > 0 && !item.tipoDeAlvo) continue;
    completar(comando('usar', item.tipo), item.tipoDeAlvo ? [item.tipoDeAlvo] : [], [item]);
  }
  for (const { verbo, parametros } of acoesNovas(jogo)) {
    completar(comando(simplificar(verbo)), parametros, []);
  }
  return usos;
}

/** Diz se quem mira em uma casa mira no alvo: ou ele está nela, ou mais adiante na mesma reta. */
function aponta(origem: Posicao, casa: Posicao, alvo: Posicao): boolean {
  if (mesmaPosicao(casa, alvo)) return true;
  const emLinha = origem.x === alvo.x || origem.y === alvo.y;
  const umPasso = distancia(origem, casa) === 1;
  return emLinha && umPasso && distancia(casa, alvo) < distancia(origem, alvo);
}
