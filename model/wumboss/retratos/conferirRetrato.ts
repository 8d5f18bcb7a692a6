import { ehDirecao } from '../../grade/Direcao';
import type { Catalogo } from '../../nucleo/Catalogo';
import { danificado } from '../../nucleo/erros/ErroDeSalvamento';
import type { Caverna } from '../Caverna';
import { Criatura } from '../Criatura';
import { Efeito } from '../Efeito';
import { Heroi } from '../entidades/herois/Heroi';
import { Passagem } from '../entidades/terrenos/Passagem';
import { Item } from '../Item';
import type { Peca } from '../Peca';
import { Personagem } from '../Personagem';
import type { Submundo } from '../Submundo';
import { jogoEmBranco, restaurar } from './restaurar';
import type { Retrato, RetratoDeSala } from './Retrato';
import { ehPosicao } from './valores';

/** Olhar em volta custa o quadrado do raio: acima disto, um turno travaria o jogo. */
const MAIOR_VISAO = 1000;

/** O jogo que um retrato vindo de fora descreve. Se ele é impossível, lança `ErroDeSalvamento`. */
export function conferirRetrato(retrato: Retrato, catalogo: Catalogo<Peca>): Submundo {
  const { geral, salas } = retrato;
  salas.forEach(conferirDesenho);
  exigir(geral.sala <= salas.length, `o herói está na sala ${geral.sala}, que não existe`);
  exigir(geral.sorteio.some(Boolean), 'o estado dos sorteios está zerado');

  const jogo = jogoEmBranco(catalogo);
  const { pecas } = restaurar(jogo, retrato);
  const { caverna, heroi } = jogo;
  for (const peca of pecas) conferirPeca(peca, geral.ultimoId);
  exigir(caverna.sala(1).celulas.em(geral.inicio), 'o início fica fora da sala 1');
  exigir(heroi.viva || geral.situacao !== 'jogando', 'a partida continua com o herói sem vida');
  exigir(heroi.visao <= MAIOR_VISAO, `a visão do herói passa de ${MAIOR_VISAO} casas`);

  for (const sala of caverna.salas) {
    const herois = sala.ocupantes.filter((ocupante) => ocupante instanceof Heroi);
    const aqui = sala.numero === geral.sala;
    const certo = aqui ? herois.length === 1 && herois[0] === heroi : herois.length === 0;
    exigir(certo, `${aqui ? 'falta ou sobra' : 'sobra'} um herói na sala ${sala.numero}`);
    for (const porta of sala.passagens) conferirPorta(porta, sala.numero, caverna);
  }
  return jogo;
}

function exigir(certo: unknown, causa: string): void {
  if (!certo) throw danificado(causa);
}

function conferirDesenho({ numero, linhas, vistas }: RetratoDeSala, indice: number): void {
  exigir(numero === indice + 1, `a sala ${numero} está no lugar da sala ${indice + 1}`);
  const retangular = [...linhas, ...vistas].every(({ length }) => length === linhas[0]?.length);
  exigir(retangular && vistas.length === linhas.length, `a sala ${numero} não é um retângulo`);
}

function conferirPorta({ destino, chegada, lado }: Passagem, sala: number, caverna: Caverna): void {
  const chega = ehPosicao(chegada) && caverna.salas[destino - 1]?.celulas.em(chegada);
  exigir(chega && ehDirecao(lado), `uma porta da sala ${sala} não leva a lugar nenhum`);
}

function conferirPeca(peca: Peca, ultimoId: number): void {
  const campo = (nome: string, certo: () => boolean): void => {
    try {
      if (certo()) return;
    } catch {
      // Se nem dá para ler o campo, ele também está errado.
    }
    throw danificado(`"${peca.tipo}" tem um valor impossível em "${nome}"`);
  };

  campo('id', () => Number.isInteger(peca.id) && peca.id >= 0 && peca.id <= ultimoId);
  campo('posicao', () => ehPosicao(peca.posicao));
  if (peca instanceof Criatura) {
    campo('efeitos', () => peca.efeitos.every((efeito) => efeito instanceof Efeito));
    campo('novaFaccao', () => ['aliada', 'hostil', 'neutra'].includes(peca.faccao));
    campo('vida', () => peca.vida >= 0);
  }
  if (peca instanceof Heroi) {
    campo('mochila', () => peca.mochila.every((item) => item instanceof Item));
  }
  if (peca instanceof Personagem)
    campo('casasAmeacadas', () => peca.casasAmeacadas.every(ehPosicao));
  if (peca instanceof Item) campo('quantidade', () => peca.quantidade >= 0);
  if (peca instanceof Passagem) campo('destino', () => Number.isInteger(peca.destino));
}
