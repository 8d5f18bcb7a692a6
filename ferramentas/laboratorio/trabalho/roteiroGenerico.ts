import type { Roteiro } from '../moldes/Molde';
import type { TipoDeMolde } from '../moldes/moldes';

/** Como pôr uma entidade ao lado do herói, e os comandos que fazem o jogo chamar os ganchos dela. */
type Encontro = (classe: string) => { preparo?: string; pedido?: string; comandos: string };

const surgir = (classe: string, categoria: string): string =>
  `jogo.fazerSurgir(jogo.fabrica.criar(${classe}.ficha.id, '${categoria}'), { x: 2, y: 1 });`;
const pegarEUsar: Encontro = (classe) => ({
  preparo: surgir(classe, 'item'),
  comandos: `'leste', \`usar \${${classe}.ficha.id}\`, 'leste', 'esperar'`,
});
const ENCONTROS: Partial<Record<TipoDeMolde, Encontro>> = {
  inimigo: (classe) => ({
    preparo: surgir(classe, 'inimigo'),
    comandos: "'esperar', 'esperar', 'leste', 'leste'",
  }),
  habitante: (classe) => ({
    preparo: surgir(classe, 'habitante'),
    comandos: "'leste', 'responder 1', 'esperar', 'esperar'",
  }),
  heroi: (classe) => ({
    pedido: `heroi: ${classe}.ficha.id`,
    comandos: "'esperar', 'leste', 'leste', 'leste'",
  }),
  item: pegarEUsar,
  arma: pegarEUsar,
  terreno: (classe) => ({
    preparo: `jogo.sala.celula({ x: 2, y: 1 }).trocarTerreno(new ${classe}());`,
    comandos: "'leste', 'esperar', 'leste'",
  }),
  efeito: (classe) => ({
    preparo: `jogo.heroi.receberEfeito(new ${classe}());`,
    comandos: "'esperar', 'esperar', 'esperar'",
  }),
};

/** O que vale para qualquer classe de um tipo. O que ela deve fazer, só quem a criou sabe. */
export function roteiroGenerico(tipo: TipoDeMolde, classe: string): Roteiro {
  const sala = { legenda: 'O herói e, a três passos, um goblin.', fileira: '@__g' };
  const encontro = ENCONTROS[tipo]?.(classe);
  if (!encontro) {
    const corpo = `expect(jogo.repertorio.classes).toContain(${classe});`;
    return { ...sala, casos: { 'está entre as ações do jogo': corpo } };
  }
  const { preparo, pedido, comandos } = encontro;
  const casos = {
    'está no catálogo do jogo': `expect(jogo.fabrica.catalogo.porId(${classe}.ficha.id)).toBe(${classe});`,
    'passa alguns turnos sem que nenhum gancho falhe': `${preparo ? `${preparo}\n` : ''}for (const comando of [${comandos}]) enviar(comando);

expect(jogo.turno).toBeGreaterThan(0);`,
  };
  return { ...sala, pedido, casos };
}
