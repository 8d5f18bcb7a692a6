import { Container } from 'inversify';
import { RELATOR } from '../../controller/wumboss/avisarDosDefeitos';
import { CATALOGO, PLANTAS } from '../tokens';

/**
 * Um contêiner que tem o conteúdo do jogo, mas não é filho de ninguém. O Inversify lembra de cada
 * filho por `WeakRef`, e o JavaScript só o solta quando o programa dá a vez: em um laço de milhares
 * de partidas, a memória acabaria antes.
 */
export function conteinerAvulso(fonte: Pick<Container, 'get'>): Container {
  const conteiner = new Container({ defaultScope: 'Singleton' });
  for (const servico of [CATALOGO, PLANTAS, RELATOR]) {
    conteiner.bind(servico).toDynamicValue(() => fonte.get(servico, { optional: true }));
  }
  return conteiner;
}
