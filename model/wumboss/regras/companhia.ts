// As regras que só importam quando o herói não está sozinho.
import { distancia } from '../../grade/posicoes';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Posicao } from '../../nucleo/Posicao';
import type { Criatura } from '../Criatura';
import type { Personagem } from '../Personagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/**
 * Com quem brigar. Um hostil quer o herói, e só se ocupa de um aliado que esteja colado nele. Um
 * aliado vai ao mais próximo dos hostis que o herói vê.
 */
export function escolherRival(quem: Personagem, jogo: Submundo): Criatura | undefined {
  const { heroi, sala, visao } = jogo;
  const passosAte = ({ posicao }: Criatura): number => distancia(quem.posicao, posicao);
  if (quem.ehRivalDe(heroi)) {
    if (passosAte(heroi) === 1) return heroi;
    return sala.personagens.find((um) => quem.ehRivalDe(um) && passosAte(um) === 1) ?? heroi;
  }
  const rivais = visao.personagens.filter((um) => quem.ehRivalDe(um) && !um.oculto);
  return rivais.sort((a, b) => passosAte(a) - passosAte(b))[0];
}

/** O herói vai para a casa do aliado, e o aliado, para a dele. */
export function trocarDeLugar(aliado: Personagem, jogo: Submundo): void {
  const { heroi, sala, vigia } = jogo;
  const [doHeroi, doAliado] = [heroi.posicao, aliado.posicao];
  const impedimento = jogo.impedimento(sala.celula(doAliado).terreno);
  if (impedimento) throw new JogadaRecusada(impedimento);

  sala.retirar(aliado);
  vigia.tentar(heroi, 'andar', () => heroi.andar(doAliado, jogo));
  // O terreno pode ter levado o herói para longe, ou de volta para onde ele estava.
  const vaga = jogo.sala === sala && !sala.celula(doHeroi).criatura;
  if (!vaga) return acomodar(aliado, sala, doAliado, jogo);
  sala.colocar(aliado, doHeroi);
  jogo.anunciar('andou', { criatura: aliado, de: doAliado, para: doHeroi });
}

/** Traz para perto do herói, que acaba de mudar de sala, os que o seguiam na outra. */
export function trazerSeguidores(deOnde: Sala, jogo: Submundo): void {
  for (const seguidor of deOnde.personagens.filter(({ segueOHeroi }) => segueOHeroi)) {
    deOnde.retirar(seguidor);
    acomodar(seguidor, deOnde, seguidor.posicao, jogo);
  }
}

/** Põe alguém ao lado do herói ou, se lá não cabe mais ninguém, de volta onde estava. */
function acomodar(quem: Personagem, sala: Sala, antes: Posicao, jogo: Submundo): void {
  const casa = jogo.sala.casaLivrePertoDe(jogo.heroi.posicao);
  if (casa) jogo.sala.colocar(quem, casa);
  else sala.colocar(quem, antes);
}
