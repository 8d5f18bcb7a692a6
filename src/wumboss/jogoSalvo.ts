import { ContainerModule, type Container } from 'inversify';
import {
  escreverJogoSalvo,
  escreverLance,
  lerLance,
  type JogoSalvo,
} from '../../controller/salvamento/JogoSalvo';
import { lerJogoSalvo } from '../../controller/salvamento/lerJogoSalvo';
import { ORIGEM, type Origem } from '../../controller/salvamento/Origem';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { Partida } from '../../model/nucleo/Partida';
import { Caverna } from '../../model/wumboss/Caverna';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { restaurar, salaVazia } from '../../model/wumboss/retratos/restaurar';
import { retratar } from '../../model/wumboss/retratos/Retratista';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { Mesa } from '../Mesa';
import { CATALOGO } from '../tokens';
import { conferirOpcoes } from './conferirOpcoes';

/** Um jogo salvo já conferido: `new Mesa(raiz, aberto.opcoes, sessao, aberto.modulo, ...telas)`. */
export interface JogoAberto {
  /** As opções com que a partida começou. Sozinhas, servem para recomeçá-la. */
  readonly opcoes: OpcoesDaPartida;
  /** Faz a mesa começar do ponto salvo. */
  readonly modulo: ContainerModule;
}

/** O texto do arquivo de uma partida. Lança `ErroDeSalvamento` se um campo não puder ser salvo. */
export function salvarJogo(mesa: Mesa): string {
  const { jogo, ajudas, historico } = mesa.partida;
  const texto = escreverJogoSalvo({
    regras: mesa.obter<Origem>(ORIGEM).regras,
    opcoes: mesa.opcoes,
    ajudas: [...ajudas],
    ...retratar(jogo),
    historico: historico.map(escreverLance),
  });
  // Um arquivo que não abre é pior que nenhum: ele poderia tomar o lugar de um bom.
  lerJogoSalvo(texto, jogo.fabrica.catalogo);
  return texto;
}

/** Confere o texto de um jogo salvo, sem mexer em nada. Lança `ErroDeSalvamento` se não servir. */
export function abrirJogoSalvo(raiz: Container, texto: string): JogoAberto {
  const salvo = lerJogoSalvo(texto, raiz.get<Catalogo<Peca>>(CATALOGO));
  const opcoes = conferirComeco(raiz, salvo.opcoes);
  const origem = { regras: salvo.regras, comecarDeNovo: () => partidaSemTela(raiz, opcoes) };

  const modulo = new ContainerModule(({ rebind }) => {
    rebind<Origem>(ORIGEM).toConstantValue(origem);
    // O jogo nasce em uma casa qualquer e logo recebe o retrato: o gerador nem chega a rodar.
    rebind(Caverna).toResolvedValue(() => new Caverna([salaVazia(1, '', 1, 1)], { x: 0, y: 0 }));
    rebind(Partida).toResolvedValue((jogo: Submundo) => retomar(jogo, salvo), [Submundo]);
  });
  return { opcoes, modulo };
}

/** Uma partida que ninguém observa, para fazer contas. */
export function partidaSemTela(
  raiz: Container,
  opcoes: OpcoesDaPartida,
  ...modulos: ContainerModule[]
): PartidaDoSubmundo {
  const mesa = new Mesa(raiz, opcoes, { recomecar: () => {}, sair: () => {} }, ...modulos);
  mesa.encerrar();
  return mesa.partida;
}

function retomar(jogo: Submundo, salvo: JogoSalvo): PartidaDoSubmundo {
  restaurar(jogo, salvo);
  const partida = new Partida(jogo);
  for (const lance of salvo.historico) partida.historico.push(lerLance(lance));
  for (const ajuda of salvo.ajudas) partida.ajudas.add(ajuda);
  return partida;
}

/** As opções precisam continuar valendo, ou `recomecar` falharia mais tarde. */
function conferirComeco(raiz: Container, pedido: OpcoesDaPartida): OpcoesDaPartida {
  try {
    if (pedido.sala) partidaSemTela(raiz, pedido);
    return conferirOpcoes(pedido, raiz.get<Catalogo<Peca>>(CATALOGO)).opcoes;
  } catch (erro) {
    const causa = erro instanceof ErroDoJogo ? erro.message : 'A sala avulsa está mal desenhada.';
    throw new ErroDeSalvamento(
      'estranho',
      `O jogo salvo pede algo que este jogo não tem. ${causa}`,
    );
  }
}
