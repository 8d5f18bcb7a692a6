import type { Arma } from '../../../model/wumboss/Arma';
import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Item } from '../../../model/wumboss/Item';
import { contar } from '../../comum/texto/frases';

/** Os números do herói, em uma linha. */
export function descreverHeroi(heroi: Heroi): string {
  const ataque = `ataque ${heroi.ataqueTotal} (${heroi.arma?.ficha.nome ?? 'sem arma'})`;
  return `Vida ${heroi.vida}/${heroi.vidaMaxima}, ${ataque}, defesa ${heroi.defesaTotal}${efeitosDe(heroi)}.`;
}

function efeitosDe({ efeitos }: Heroi | Personagem): string {
  return efeitos
    .map(({ ficha, turnosRestantes }) => `, ${ficha.nome} por ${contar(turnosRestantes, 'turno')}`)
    .join('');
}

/** O que um inimigo está prestes a fazer, e os efeitos que sofre. */
export function intencao(inimigo: Personagem): string {
  return proximaAcao(inimigo) + efeitosDe(inimigo);
}

function proximaAcao(inimigo: Personagem): string {
  if (inimigo.casasAmeacadas.length > 0) return 'prepara um ataque para o próximo turno';
  if (!inimigo.alerta) return 'ainda não notou você';
  return inimigo.ageNoProximoTurno ? 'age no próximo turno' : 'descansa no próximo turno';
}

/** O que há a dizer de quem não é hostil. De um neutro que ninguém feriu, pode não ser nada. */
export function estadoDoPacifico(quem: Personagem): string {
  const aliado = quem.faccao === 'aliada';
  const vida =
    aliado || quem.vida < quem.vidaMaxima ? `, vida ${quem.vida} de ${quem.vidaMaxima}` : '';
  return `${aliado ? ', do seu lado' : ''}${vida}${efeitosDe(quem)}`.slice(', '.length);
}

/** O nome de um item, com o tamanho da pilha. */
export function nomeDoItem({ ficha, quantidade, empilhavel }: Item): string {
  return empilhavel ? `${ficha.nome} ×${quantidade}` : ficha.nome;
}

/** O que um item faz. O alcance de uma arma não vem da ficha, porque depende de quem a empunha. */
export function descreverItem(item: Item, heroi: Heroi): string {
  const alcance = ehArma(item) ? heroi.alcanceCom(item) : 1;
  return [item.ficha.descricao, alcance > 1 && `Alcança ${alcance} passos.`]
    .filter(Boolean)
    .join(' ');
}

function ehArma(item: Item): item is Arma {
  return 'alcance' in item && 'ataque' in item;
}

/** O que o herói carrega, um item por linha. */
export function descreverMochila(heroi: Heroi): string {
  const linhas = heroi.mochila.map((item) => {
    const naMao = item === heroi.arma ? ' (na mão)' : '';
    const espera =
      item.turnosDeEspera > 0 ? ` (espere ${contar(item.turnosDeEspera, 'turno')})` : '';
    return `- ${nomeDoItem(item)}${naMao}${espera}. ${descreverItem(item, heroi)}`.trimEnd();
  });
  return linhas.length > 0 ? ['Na mochila:', ...linhas].join('\n') : 'A mochila está vazia.';
}
