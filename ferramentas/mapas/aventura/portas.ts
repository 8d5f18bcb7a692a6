import { DIRECOES, OPOSTA } from '../../../model/grade/Direcao';
import { distancia, mesmaPosicao, vizinha } from '../../../model/grade/posicoes';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { SalaDaAventura } from '../../../model/wumboss/Aventura';
import { ladoDe, parearPortas, portasDe, type Porta } from '../../../model/wumboss/aventura/portas';
import { colocar, colocarEntidade, pecaEm, simboloDe } from './casas';
import { indiceDe, salaDe, type AventuraAberta } from './Roteiro';

/** A porta que há nesta casa da sala aberta, se há uma. */
export function portaEm(aventura: AventuraAberta, casa: Posicao): Porta | undefined {
  return portasDe(salaDe(aventura)).find((porta) => mesmaPosicao(porta.casa, casa));
}

/** Lança `ErroDeOpcao` se nesta casa da sala aberta não pode haver uma porta. */
export function exigirParede(aventura: AventuraAberta, casa: Posicao): void {
  if (ladoDe(casa, salaDe(aventura))) return;
  throw new ErroDeOpcao('Uma porta fica na parede que cerca a sala, e fora dos cantos.');
}

/** Põe uma porta na sala aberta, ou muda a que já está ali. A de volta é feita junto, se falta. */
export function abrirPorta(
  aventura: AventuraAberta,
  casa: Posicao,
  destino: number,
  trancada = false,
): AventuraAberta {
  exigirParede(aventura, casa);
  const [de, para] = [salaDe(aventura).nome, salaDe(aventura, destino).nome];
  const jaLevava = portaEm(aventura, casa)?.para === para;
  const limpa = jaLevava ? aventura : fecharPortas(aventura, [casa]);
  const comIda = furar(limpa, aventura.aberta, casa, para, trancada);

  const quantas = (indice: number, nome: string): number =>
    portasDe(salaDe(comIda, indice)).filter((porta) => porta.para === nome).length;
  const faltam = quantas(aventura.aberta, para) - quantas(destino, de);
  // Em um arquivo escrito à mão, duas portas podem dividir a volta: trancar uma não faz outra.
  if (faltam <= 0 || (jaLevava && quantas(destino, de) > 0)) return comIda;
  return furar(comIda, destino, lugarDaVolta(comIda, casa, destino), de, false);
}

/** Leva uma porta da sala aberta para outra casa da parede. A de volta fica onde está. */
export function moverPorta(aventura: AventuraAberta, porta: Porta, casa: Posicao): AventuraAberta {
  exigirParede(aventura, casa);
  if (mesmaPosicao(porta.casa, casa)) return aventura;
  if (portaEm(aventura, casa)) throw new ErroDeOpcao('Aqui já há outra porta.');
  const movida = furar(aventura, aventura.aberta, casa, porta.para, porta.trancada);
  return colocarEntidade(movida, aventura.aberta, [porta.casa], 'parede');
}

/** Troca por paredes as portas que houver nestas casas da sala aberta, e as que traziam de volta a elas. */
export function fecharPortas(aventura: AventuraAberta, casas: readonly Posicao[]): AventuraAberta {
  const { nome } = salaDe(aventura);
  const todas = aventura.roteiro.salas.flatMap(portasDe);
  const daqui = todas.filter(({ de }) => de === nome);
  const saem = daqui.filter((porta) => casas.some((casa) => mesmaPosicao(casa, porta.casa)));
  if (saem.length === 0) return aventura;

  const pares = parearPortas(todas);
  const ficam = daqui.filter((porta) => !saem.includes(porta));
  const semPar = (volta: Porta): boolean =>
    !ficam.some((ida) => pares.get(ida) === volta || pares.get(volta) === ida);
  const voltas = todas.filter(
    (volta) => volta.para === nome && saem.some(({ para }) => para === volta.de) && semPar(volta),
  );
  return emparedar(aventura, [...saem, ...voltas]);
}

/** Troca por paredes estas portas, e só elas. */
export function emparedar(aventura: AventuraAberta, portas: readonly Porta[]): AventuraAberta {
  return portas.reduce(
    (uma, { de, casa }) => colocarEntidade(uma, indiceDe(uma, de), [casa], 'parede'),
    aventura,
  );
}

/** Uma porta que dá em uma parede não serviria para nada: essa parede vira chão. */
function furar(
  aventura: AventuraAberta,
  sala: number,
  casa: Posicao,
  para: string,
  trancada: boolean,
): AventuraAberta {
  const furada = colocar(aventura, sala, [casa], { tipo: 'porta', para, trancada });
  const soleira = soleiraDe(casa, salaDe(aventura, sala));
  const tapada = pecaEm(aventura, { sala, casa: soleira })?.tipo === 'parede';
  return tapada ? colocarEntidade(furada, sala, [soleira], 'chao') : furada;
}

/** Quem sai pelo leste chega pelo oeste, o mais perto possível do meio, e com chão à frente. */
function lugarDaVolta(aventura: AventuraAberta, ida: Posicao, destino: number): Posicao {
  const sala = salaDe(aventura, destino);
  const oposto = OPOSTA[ladoDe(ida, salaDe(aventura)) ?? DIRECOES[0]];
  const [largura, altura] = [sala.linhas[0]?.length ?? 0, sala.linhas.length];
  const meio = { x: Math.floor(largura / 2), y: Math.floor(altura / 2) };
  const custo = (casa: Posicao): number => {
    const livre = pecaEm(aventura, { sala: destino, casa: soleiraDe(casa, sala) })?.tipo === 'chao';
    const deFrente = ladoDe(casa, sala) === oposto;
    return distancia(casa, meio) + (largura + altura) * ((livre ? 0 : 2) + (deFrente ? 0 : 1));
  };
  const [lugar] = sala.linhas
    .flatMap((linha, y) => linha.split('').map((_, x) => ({ x, y })))
    .filter((casa) => ladoDe(casa, sala) && sala.legenda[simboloDe(sala, casa)]?.tipo !== 'porta')
    .sort((a, b) => custo(a) - custo(b));
  if (!lugar) throw new ErroDeOpcao(`Em "${sala.nome}" não sobrou parede para a porta de volta.`);
  return lugar;
}

function soleiraDe(casa: Posicao, sala: SalaDaAventura): Posicao {
  return vizinha(casa, OPOSTA[ladoDe(casa, sala) ?? DIRECOES[0]]);
}
