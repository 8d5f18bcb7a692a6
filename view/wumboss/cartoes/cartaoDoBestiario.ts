import type { Inimigo } from '../../../model/wumboss/Inimigo';
import type { Arte } from '../../comum/arte/Arte';
import { criar } from '../../comum/dom/dom';
import { figura } from '../../comum/dom/figuras';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import './extras.css';

/** Uma página para cada inimigo do catálogo. De quem ainda não foi encontrado, só se vê a sombra. */
export function cartaoDoBestiario(
  arte: Arte,
  inimigos: readonly Inimigo[],
  conhecidos: ReadonlySet<string>,
  voltar: Acao,
): Cartao {
  const vistos = inimigos.filter(({ tipo }) => conhecidos.has(tipo));
  const porVer = inimigos.filter(({ tipo }) => !conhecidos.has(tipo));
  const sombra = ({ ficha }: Inimigo): HTMLElement =>
    criar(
      'li',
      'desconhecida',
      figura(arte.quadrosDe(ficha)),
      criar('h3', '', '???'),
      criar('p', '', 'Ainda no escuro.'),
    );
  return {
    id: 'bestiario',
    titulo: 'Bestiário',
    corpo: [
      criar('p', 'nota', `Você já encontrou ${vistos.length} de ${inimigos.length} criaturas.`),
      criar(
        'ul',
        'feras',
        ...vistos.map((inimigo) => pagina(arte, inimigo)),
        ...porVer.map(sombra),
      ),
    ],
    acoes: [voltar],
  };
}

function pagina(
  arte: Arte,
  { ficha, vidaMaxima, ataque, defesa, turnosPorPasso }: Inimigo,
): HTMLElement {
  const ritmo = turnosPorPasso > 1 ? ` · age a cada ${turnosPorPasso} turnos` : '';
  return criar(
    'li',
    '',
    figura(arte.quadrosDe(ficha)),
    criar('h3', '', ficha.nome),
    criar('p', 'medidas', `Vida ${vidaMaxima} · ataque ${ataque} · defesa ${defesa}${ritmo}`),
    criar('p', '', ficha.descricao),
  );
}
