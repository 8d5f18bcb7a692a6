import { ehDirecao, type Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Posicao } from '../../nucleo/Posicao';
import type { Inimigo } from '../Inimigo';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Faz o que o comando pede e diz se algo mudou. Só andar, atacar e esperar gastam o turno. */
export function executarAcao({ verbo, argumentos }: Comando, jogo: Submundo): boolean {
  if (verbo === 'olhar' || verbo === 'mochila') {
    jogo.anunciar(verbo === 'olhar' ? 'olhou' : 'abriuMochila', undefined);
    return false;
  }
  if (jogo.situacao !== 'jogando') {
    throw new JogadaRecusada('Esta partida já acabou. Para jogar de novo, use "recomecar".');
  }

  const [primeiro, segundo] = argumentos;
  switch (jogo.heroi.paralisada ? 'esperar' : verbo) {
    case 'equipar':
    case 'beber':
    case 'usar':
      usarItem(verbo, String(primeiro), jogo);
      return true;
    case 'mover':
      mover(exigirDirecao(primeiro), jogo);
      break;
    case 'atacar':
      if (typeof primeiro === 'number' && typeof segundo === 'number') {
        atacar(inimigoNaCasa({ x: primeiro, y: segundo }, jogo), jogo);
      } else {
        atacar(inimigoNaDirecao(exigirDirecao(primeiro), jogo), jogo);
      }
      break;
    case 'esperar':
      if (jogo.heroi.paralisada) jogo.narrar('Você não consegue se mexer, e perde a vez.');
      break;
    default:
      throw new JogadaRecusada(`No Submundo não existe o comando "${verbo}".`);
  }
  passarTurno(jogo);
  return true;
}

function exigirDirecao(valor: unknown): Direcao {
  if (ehDirecao(valor)) return valor;
  throw new JogadaRecusada('Falta a direção: norte, sul, leste ou oeste.');
}

/** Andar contra um inimigo é atacá-lo. */
function mover(direcao: Direcao, jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
  if (!celula) throw new JogadaRecusada('A sala acaba aqui.');
  if (celula.criatura?.categoria === 'inimigo') return atacar(celula.criatura, jogo);

  const impedimento = jogo.impedimento(celula.terreno);
  if (impedimento) throw new JogadaRecusada(impedimento);
  jogo.vigia.tentar(heroi, 'andar', () => heroi.andar(celula.posicao, jogo));
}

function atacar(alvo: Inimigo, jogo: Submundo): void {
  jogo.vigia.tentar(jogo.heroi, 'atacar', () => jogo.heroi.atacar(alvo, jogo));
}

/** O inimigo que o herói vê nesta casa. Atacar no escuro não revela quem está lá. */
function inimigoAVista(casa: Posicao, jogo: Submundo): Inimigo | undefined {
  const criatura = jogo.sala.celulas.em(casa)?.criatura;
  return criatura?.categoria === 'inimigo' && jogo.visao.enxerga(casa) ? criatura : undefined;
}

function inimigoNaCasa(casa: Posicao, jogo: Submundo): Inimigo {
  const inimigo = inimigoAVista(casa, jogo);
  if (!inimigo) throw new JogadaRecusada(`Não há inimigo à vista em (${casa.x}, ${casa.y}).`);
  return inimigo;
}

function inimigoNaDirecao(direcao: Direcao, jogo: Submundo): Inimigo {
  let casa = vizinha(jogo.heroi.posicao, direcao);
  for (; jogo.visao.enxerga(casa); casa = vizinha(casa, direcao)) {
    const inimigo = inimigoAVista(casa, jogo);
    if (inimigo) return inimigo;
  }
  throw new JogadaRecusada(`Não há inimigo à vista para o ${direcao}.`);
}

function usarItem(verbo: string, tipo: string, jogo: Submundo): void {
  const { heroi, fabrica } = jogo;
  const item = heroi.procurar(tipo);
  if (!item) {
    const nome = fabrica.catalogo.porId(tipo)?.ficha.nome ?? tipo;
    throw new JogadaRecusada(`Você não tem ${nome} na mochila.`);
  }
  if (!item.verbo) {
    throw new JogadaRecusada(`Não precisa: ${item.nomeComArtigo} já vale por estar na mochila.`);
  }
  if (verbo !== 'usar' && verbo !== item.verbo) {
    throw new JogadaRecusada(`Para usar ${item.nomeComArtigo}, digite "${item.verbo} ${tipo}".`);
  }
  const impedimento = jogo.impedimento(item);
  if (impedimento) throw new JogadaRecusada(impedimento);
  jogo.anunciar('usou', { item });
  jogo.vigia.tentar(item, 'usar', () => item.usar(heroi, jogo));
}
