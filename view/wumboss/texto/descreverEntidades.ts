import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Inimigo } from '../../../model/wumboss/Inimigo';
import type { Item } from '../../../model/wumboss/Item';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { contar, listar } from '../../comum/texto/frases';

/** As quatro direções, e o quanto se anda em cada uma. */
export const PASSOS = [
  { lado: 'norte', dx: 0, dy: -1 },
  { lado: 'leste', dx: 1, dy: 0 },
  { lado: 'sul', dx: 0, dy: 1 },
  { lado: 'oeste', dx: -1, dy: 0 },
];

/** O que quem joga deve fazer agora. */
export function objetivo({ heroi, sala, caverna }: Submundo): string {
  const guardiao = sala.inimigos.find(({ guardaASaida }) => guardaASaida);
  const temSaida = sala.saidas.length > 0;
  if (temSaida) return guardiao ? `Derrote ${guardiao.nomeComArtigo}.` : 'Vá até a Saída.';
  if (caverna.salas.length === 1) {
    return sala.inimigos.length > 0 ? 'Derrote todos os inimigos.' : 'Explore a sala.';
  }
  if (heroi.procurar('chave')) return 'Encontre a porta do Wumboss.';
  return 'Junte equipamento e encontre a Chave.';
}

/** Os números do herói, em uma linha. */
export function descreverHeroi(heroi: Heroi): string {
  const ataque = `ataque ${heroi.ataqueTotal} (${heroi.arma?.ficha.nome ?? 'sem arma'})`;
  return `Vida ${heroi.vida}/${heroi.vidaMaxima}, ${ataque}, defesa ${heroi.defesaTotal}${efeitosDe(heroi)}.`;
}

function efeitosDe({ efeitos }: Heroi | Inimigo): string {
  return efeitos
    .map(({ ficha, turnosRestantes }) => `, ${ficha.nome} por ${contar(turnosRestantes, 'turno')}`)
    .join('');
}

/** O que um inimigo está prestes a fazer, e os efeitos que sofre. */
export function intencao(inimigo: Inimigo): string {
  return proximaAcao(inimigo) + efeitosDe(inimigo);
}

function proximaAcao(inimigo: Inimigo): string {
  if (inimigo.casasAmeacadas.length > 0) return 'prepara um ataque para o próximo turno';
  if (!inimigo.alerta) return 'ainda não notou você';
  return inimigo.ageNoProximoTurno ? 'age no próximo turno' : 'descansa no próximo turno';
}

/** O nome de um item, com o tamanho da pilha. */
export function nomeDoItem({ ficha, quantidade, empilhavel }: Item): string {
  return empilhavel ? `${ficha.nome} ×${quantidade}` : ficha.nome;
}

/** O que o herói carrega, um item por linha. */
export function descreverMochila(heroi: Heroi): string {
  const linhas = heroi.mochila.map((item) => {
    const naMao = item === heroi.arma ? ' (na mão)' : '';
    const espera =
      item.turnosDeEspera > 0 ? ` (espere ${contar(item.turnosDeEspera, 'turno')})` : '';
    return `- ${nomeDoItem(item)}${naMao}${espera}. ${item.ficha.descricao ?? ''}`.trimEnd();
  });
  return linhas.length > 0 ? ['Na mochila:', ...linhas].join('\n') : 'A mochila está vazia.';
}

/** Os passos que tiram o herói de um ataque anunciado, ou `undefined` se ele não está na mira. */
export function rotaDeFuga(jogo: Submundo): string | undefined {
  const { heroi, sala } = jogo;
  if (!ameacada(heroi.posicao, jogo)) return undefined;
  const lados = PASSOS.filter(({ dx, dy }) => {
    const celula = sala.celulas.em({ x: heroi.posicao.x + dx, y: heroi.posicao.y + dy });
    if (!celula || celula.criatura || ameacada(celula.posicao, jogo)) return false;
    return (
      !celula.terreno.impedimento(heroi) && (celula.terreno.oculto || !celula.terreno.perigoso)
    );
  });
  if (lados.length === 0) return undefined;
  return `Dá para escapar indo para o ${listar(
    lados.map(({ lado }) => lado),
    'ou o',
  )}.`;
}

/** Diz se um ataque anunciado vai cair nesta casa. */
export function ameacada({ x, y }: Posicao, { sala }: Submundo): boolean {
  const casas = sala.inimigos.flatMap(({ casasAmeacadas }) => casasAmeacadas);
  return casas.some((casa) => casa.x === x && casa.y === y);
}
