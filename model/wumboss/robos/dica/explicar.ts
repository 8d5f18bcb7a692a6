import { ehDirecao } from '../../../grade/Direcao';
import { mesmaPosicao, vizinha } from '../../../grade/posicoes';
import type { Comando } from '../../../nucleo/Comando';
import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import { daPassagem } from '../Distancias';

/** O porquê do primeiro comando de um plano, em uma frase. */
export function explicar(plano: readonly Comando[], finalidade: string, jogo: Submundo): string {
  const { heroi, sala } = jogo;
  const [argumento] = plano[0]?.argumentos ?? [];
  const [x, y] = plano.find(({ verbo }) => verbo === 'atacar')?.argumentos ?? [];
  const alvo = sala.hostis.find(({ posicao }) => posicao.x === x && posicao.y === y);
  const item = heroi.procurar(String(argumento));

  const verbo = plano[0]?.verbo ?? 'esperar';
  if (item?.turnosDeUso === 0 && !item.tipoDeAlvo && alvo) {
    return `Não gasta o turno, e ${item.nomeComArtigo} ajuda contra ${alvo.nomeComArtigo}.`;
  }
  if (verbo === 'atacar' && alvo) return explicarGolpe(alvo, jogo);
  if (verbo !== 'mover' && verbo !== 'esperar') return `É o jeito de ${finalidade}.`;
  if (!ehDirecao(argumento)) {
    const vem = sala.hostis.find(({ alerta }) => alerta);
    return vem
      ? `Deixe ${vem.nomeComArtigo} se mexer primeiro: quem gasta o turno chegando perto apanha antes.`
      : `Um turno de espera ajuda a ${finalidade}.`;
  }

  const ameaca = sala.hostis.find(({ casasAmeacadas }) =>
    casasAmeacadas.some((casa) => mesmaPosicao(casa, heroi.posicao)),
  );
  const destino = sala.celula(vizinha(heroi.posicao, argumento));
  if (ameaca && !ameaca.casasAmeacadas.some((casa) => mesmaPosicao(casa, destino.posicao))) {
    return `Saia daí: ${ameaca.nomeComArtigo} vai atingir a casa em que você está.`;
  }
  if (!daPassagem(destino, jogo)) return `É o jeito de ${finalidade}.`;
  if (destino.terreno.perigoso) return `Vai doer, mas é o jeito de ${finalidade}.`;
  const invencivel = sala.hostis.find((inimigo) => jogo.prever(inimigo).danoCausado === 0);
  const cuidado = invencivel
    ? ` Sua arma não fere ${invencivel.nomeComArtigo}: não fique ao lado.`
    : '';
  return `É o melhor passo para ${finalidade}.${cuidado}`;
}

function explicarGolpe(alvo: Personagem, jogo: Submundo): string {
  const { danoCausado, haRevide } = jogo.prever(alvo);
  if (danoCausado >= alvo.vida) return `Este golpe derrota ${alvo.nomeComArtigo}.`;
  const preco = haRevide ? ', e compensa o revide' : '';
  return `Este golpe acerta ${alvo.nomeComArtigo} com ${danoCausado} de dano${preco}.`;
}
