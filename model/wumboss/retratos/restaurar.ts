import { Grade } from '../../grade/Grade';
import type { Catalogo } from '../../nucleo/Catalogo';
import { danificado } from '../../nucleo/erros/ErroDeSalvamento';
import { Caverna } from '../Caverna';
import { Celula } from '../Celula';
import type { Heroi } from '../entidades/herois/Heroi';
import { Chao } from '../entidades/terrenos/Chao';
import type { Peca } from '../Peca';
import { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import type { Terreno } from '../Terreno';
import { Desempacotador } from './Desempacotador';
import type { Retrato, RetratoDeEntidade, RetratoDeSala } from './Retrato';
import { ehPosicao } from './valores';

/** Os objetos que um retrato descreve, ainda fora de qualquer jogo. */
export interface Reconstrucao {
  /** As salas. */
  readonly caverna: Caverna;
  /** O herói, já na sala dele. */
  readonly heroi: Heroi;
  /** Todas as entidades que tinham algo salvo. */
  readonly pecas: readonly Peca[];
}

/** Põe o jogo no estado do retrato, com salas e entidades novas. Se falhar, o jogo não muda. */
export function restaurar(jogo: Submundo, retrato: Retrato): void {
  const { geral } = retrato;
  const { caverna, heroi } = reconstruir(retrato, jogo.fabrica.catalogo);
  jogo.sala = caverna.sala(geral.sala);
  jogo.caverna = caverna;
  jogo.heroi = heroi;
  jogo.situacao = geral.situacao;
  jogo.turno = geral.turno;
  jogo.inimigosDerrotados = geral.inimigosDerrotados;
  jogo.fabrica.ultimoId = geral.ultimoId;
  jogo.sorteio.estado = geral.sorteio;
  // O que estava por anunciar fala de um estado que não existe mais.
  jogo.recolherAnuncios();
}

/** Cria as salas e as entidades de um retrato, sem chamar nenhum gancho e sem sortear nada. */
export function reconstruir(retrato: Retrato, catalogo: Catalogo<Peca>): Reconstrucao {
  const desempacotador = new Desempacotador(catalogo);
  const heroi = desempacotador.criar(retrato.geral.heroi);
  if (heroi.categoria !== 'heroi') throw danificado(`"${heroi.tipo}" não é um herói`);

  const obras = retrato.salas.map((dados) => ({
    sala: erguerSala(dados, desempacotador),
    ocupantes: dados.ocupantes.map((quem) =>
      quem === 'heroi' ? heroi : desempacotador.criar(quem),
    ),
  }));
  const salas = obras.map(({ sala }) => sala);
  desempacotador.preencher(salas);
  for (const { sala, ocupantes } of obras) {
    for (const ocupante of ocupantes) acomodar(ocupante, sala);
  }
  const pecas = [...desempacotador.criadas.values()];
  return { caverna: new Caverna(salas, retrato.geral.inicio), heroi, pecas };
}

/** Uma sala só de chão. */
export function salaVazia(numero: number, nome: string, largura: number, altura: number): Sala {
  return new Sala(numero, nome, new Grade(largura, altura, (casa) => new Celula(casa, new Chao())));
}

function erguerSala(dados: RetratoDeSala, desempacotador: Desempacotador): Sala {
  const { numero, linhas, vistas, legenda } = dados;
  // O terreno entra depois, porque o construtor da sala chama um gancho que o alteraria. Até lá,
  // um mesmo chão serve a todas as casas.
  const provisorio = new Chao();
  const grade = new Grade(
    linhas[0]?.length ?? 0,
    linhas.length,
    (casa) => new Celula(casa, provisorio),
  );
  const sala = new Sala(numero, dados.nome, grade);
  sala.lugar = dados.lugar;
  sala.visitada = dados.visitada;

  for (const celula of sala.celulas.valores) {
    const { x, y } = celula.posicao;
    const tipo = legenda[linhas[y]?.[x] ?? ''];
    if (!tipo) throw danificado(`o símbolo em (${x}, ${y}) falta na legenda da sala ${numero}`);
    celula.trocarTerreno(exigirTerreno(desempacotador.instanciar(tipo)));
    celula.vista = vistas[y]?.[x] === '1';
  }
  for (const terreno of dados.terrenos) {
    celulaDo(terreno, sala).trocarTerreno(exigirTerreno(desempacotador.criar(terreno)));
  }
  return sala;
}

function celulaDo({ tipo, campos: { posicao } }: RetratoDeEntidade, sala: Sala): Celula {
  const celula = ehPosicao(posicao) ? sala.celulas.em(posicao) : undefined;
  if (celula?.terreno.tipo === tipo) return celula;
  throw danificado(`o terreno "${tipo}" está fora do seu lugar na sala ${sala.numero}`);
}

function exigirTerreno(peca: Peca): Terreno {
  if (peca.categoria !== 'terreno') throw danificado(`"${peca.tipo}" não é um terreno`);
  return peca;
}

function acomodar(peca: Peca, sala: Sala): void {
  const { posicao, tipo } = peca;
  if (peca.categoria === 'terreno' || peca.categoria === 'efeito') {
    throw danificado(`"${tipo}" não é criatura nem item, mas ocupa a sala ${sala.numero}`);
  }
  const celula = ehPosicao(posicao) ? sala.celulas.em(posicao) : undefined;
  if (!celula) throw danificado(`"${tipo}" está fora da sala ${sala.numero}`);
  if (celula.criatura && peca.categoria !== 'item') {
    throw danificado(`há duas criaturas em (${posicao.x}, ${posicao.y}), na sala ${sala.numero}`);
  }
  sala.colocar(peca, posicao);
}
