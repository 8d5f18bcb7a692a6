import { ContainerModule, type Container } from 'inversify';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import {
  escreverJogoSalvo,
  escreverLance,
  lerLance,
  type JogoSalvo,
} from '../../controller/wumboss/salvamento/JogoSalvo';
import { lerJogoSalvo } from '../../controller/wumboss/salvamento/lerJogoSalvo';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { Partida } from '../../model/nucleo/Partida';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { semDeixarRastro } from '../../model/wumboss/memoria/estaticos';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import {
  classesDesconhecidas,
  descobrirClasses,
} from '../../model/wumboss/retratos/descobrirClasses';
import { Origem } from '../../model/wumboss/retratos/Origem';
import { jogoEmBranco } from '../../model/wumboss/retratos/restaurar';
import { retratar } from '../../model/wumboss/retratos/Retratista';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import type { Mesa } from '../Mesa';
import { CATALOGO } from '../tokens';
import { conferirOpcoes } from './conferirOpcoes';
import { MesaSemTela } from './MesaSemTela';
import { emRascunho } from './rascunho';

/** Um jogo salvo já conferido, pronto para ir a uma mesa. */
export interface JogoAberto {
  /** As opções com que a partida começou. Sozinhas, servem para recomeçá-la. */
  readonly opcoes: OpcoesDaPartida;
  /** Faz a mesa começar do ponto salvo. */
  readonly modulo: ContainerModule;
}

/** O texto do arquivo de uma partida. */
export function salvarJogo(mesa: Mesa<Submundo>): string {
  const { jogo, ajudas, historico } = mesa.partida;
  const texto = escreverJogoSalvo({
    ...mesa.obter(Origem).comeco,
    opcoes: opcoesDe(mesa.ajustes),
    ajudas: [...ajudas],
    ...retratar(jogo),
    historico: historico.map(escreverLance),
  });
  // Um arquivo que não abre é pior que nenhum: ele poderia tomar o lugar de um bom.
  lerJogoSalvo(texto, jogo.fabrica.catalogo);
  return texto;
}

/** Lê o texto de um jogo salvo, sem mexer em nada. Lança `ErroDeSalvamento` se não servir. */
export function conferirJogoSalvo(raiz: Container, texto: string): JogoSalvo {
  const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
  return lerJogoSalvo(texto, catalogo, (salvo) => {
    conferirComeco(raiz, salvo.opcoes);
    const nomes = classesDesconhecidas(salvo, catalogo);
    if (nomes.length === 0) return;
    emRascunho(raiz, salvo, (jogo) => descobrirClasses(nomes, jogo, salvo.historico.map(lerLance)));
  });
}

/** Confere o texto de um jogo salvo, e prepara o que faz uma mesa continuá-lo. */
export function abrirJogoSalvo(raiz: Container, texto: string): JogoAberto {
  const salvo = conferirJogoSalvo(raiz, texto);
  const modulo = new ContainerModule(({ rebind }) => {
    rebind(Submundo).toResolvedValue(jogoEmBranco, [CATALOGO, Sorteio, FabricaDeEntidade]);
    rebind(Partida).toResolvedValue(
      (jogo: Submundo, origem: Origem) => retomar(jogo, origem, salvo),
      [Submundo, Origem],
    );
  });
  return { opcoes: conferirOpcoes(salvo.opcoes, raiz.get(CATALOGO)).opcoes, modulo };
}

function retomar(jogo: Submundo, origem: Origem, salvo: JogoSalvo): PartidaDoSubmundo {
  const partida = new Partida(jogo);
  for (const lance of salvo.historico) partida.historico.push(lerLance(lance));
  for (const ajuda of salvo.ajudas) partida.ajudas.add(ajuda);
  const perdas = origem.retomar(jogo, salvo, partida.historico);
  if (perdas) {
    const texto =
      'Os comandos desta partida hoje dariam outro jogo, e por isso ela continua do retrato que foi ' +
      `salvo. Voltam ao valor inicial: ${[...perdas, 'os campos com #, se houver'].join('; ')}.`;
    partida.observar('comecou', () => partida.publicar('avisou', { texto }));
  }
  return partida;
}

/** As opções precisam continuar valendo, ou `recomecar` falharia mais tarde. */
function conferirComeco(raiz: Container, pedido: OpcoesDaPartida): void {
  const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
  try {
    conferirOpcoes(pedido, catalogo);
    if (pedido.sala) semDeixarRastro(catalogo, () => new MesaSemTela(raiz, pedido));
  } catch (erro) {
    const causa = erro instanceof ErroDoJogo ? erro.message : 'A sala avulsa está mal desenhada.';
    throw new ErroDeSalvamento(
      'estranho',
      `O jogo salvo pede algo que este jogo não tem. ${causa}`,
    );
  }
}
