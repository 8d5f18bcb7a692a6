import { Grade } from '../../grade/Grade';
import type { Catalogo } from '../../nucleo/Catalogo';
import { danificado } from '../../nucleo/erros/ErroDeSalvamento';
import type { Posicao } from '../../nucleo/Posicao';
import { Sorteio } from '../../nucleo/Sorteio';
import { Caverna } from '../Caverna';
import { Celula } from '../Celula';
import type { Conversa } from '../Conversa';
import { Criatura } from '../Criatura';
import { Heroi } from '../entidades/herois/Heroi';
import { Chao } from '../entidades/terrenos/Chao';
import { FabricaDeEntidade } from '../fabricas/FabricaDeEntidade';
import { Habitante } from '../Habitante';
import { Item } from '../Item';
import type { Peca } from '../Peca';
import { Repertorio } from '../Repertorio';
import { Sala } from '../Sala';
import { Submundo } from '../Submundo';
import { Terreno } from '../Terreno';
import { Desempacotador } from './Desempacotador';
import { Moldes } from './Moldes';
import { partesDoJogo } from './partesDoJogo';
import { retratar } from './Retratista';
import type { Retrato, RetratoDeSala, RetratoGeral } from './Retrato';
import { ehPosicao } from './valores';

/** O que se soube ao restaurar um jogo. */
export interface Restauro {
  /** Todas as entidades que tinham algo salvo. */
  readonly pecas: readonly Peca[];
  /** Os campos que ficaram com o valor inicial, porque o retrato não bastou: `estado (Troll)`. */
  readonly perdas: readonly string[];
}

/**
 * Põe o jogo no estado do retrato, com salas e entidades novas, sem chamar nenhum gancho e sem
 * sortear nada. Se falhar, o jogo não muda.
 */
export function restaurar(jogo: Submundo, { geral, salas }: Retrato): Restauro {
  const { catalogo } = jogo.fabrica;
  const desempacotador = new Desempacotador(catalogo, [geral, ...salas]);
  const [caverna, heroi] = Moldes.de(catalogo).aParte(() => {
    const heroi = desempacotador.criar(geral.heroi);
    if (!(heroi instanceof Heroi)) throw danificado(`"${heroi.tipo}" não é um herói`);
    const obras = salas.map((dados) => ({
      sala: erguerSala(dados, desempacotador),
      ocupantes: dados.ocupantes.map((quem) =>
        quem === 'heroi' ? heroi : desempacotador.criar(quem),
      ),
    }));
    const caverna = new Caverna(
      obras.map(({ sala }) => sala),
      geral.inicio,
      geral.enredo,
    );
    desempacotador.preencher({ ...partesDoJogo(jogo), caverna });
    for (const { sala, ocupantes } of obras) {
      for (const ocupante of ocupantes) acomodar(ocupante, sala);
    }
    return [caverna, heroi] as const;
  });

  jogo.conversa = retomarConversa(geral, caverna);
  jogo.sala = caverna.sala(geral.sala);
  jogo.caverna = caverna;
  jogo.heroi = heroi;
  jogo.situacao = geral.situacao;
  jogo.turno = geral.turno;
  jogo.inimigosDerrotados = geral.inimigosDerrotados;
  jogo.fabrica.ultimoId = geral.ultimoId;
  jogo.sorteio.estado = geral.sorteio;
  jogo.repertorio.renovar();
  // O que estava por anunciar fala de um estado que não existe mais.
  jogo.recolherAnuncios();
  return { pecas: [...desempacotador.criadas.values()], perdas: [...desempacotador.perdas] };
}

/** Um jogo de uma casa só, à espera de um retrato. */
export function jogoEmBranco(
  catalogo: Catalogo<Peca>,
  sorteio = new Sorteio(''),
  fabrica = new FabricaDeEntidade(catalogo, sorteio),
  repertorio?: Repertorio,
): Submundo {
  const sala = new Sala(1, '', new Grade(1, 1, (casa) => new Celula(casa, new Chao())));
  const caverna = new Caverna([sala], { x: 0, y: 0 });
  return new Submundo(caverna, new Heroi(), fabrica, sorteio, repertorio);
}

/** Um segundo jogo, feito do retrato do primeiro: nele se pode errar à vontade. */
export function copiarJogo(jogo: Submundo): Submundo {
  const repertorio = new Repertorio(jogo.repertorio.classes);
  const copia = jogoEmBranco(jogo.fabrica.catalogo, undefined, undefined, repertorio);
  restaurar(copia, retratar(jogo));
  return copia;
}

function retomarConversa({ conversa, sala }: RetratoGeral, caverna: Caverna): Conversa | undefined {
  if (!conversa) return undefined;
  const com = caverna.sala(sala).celulas.em(conversa.com)?.criatura;
  if (!(com instanceof Habitante))
    throw danificado('falta o habitante com quem o herói conversava');
  return { ...conversa, com };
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

  const tipoEm = ({ x, y }: Posicao): string | undefined => legenda[linhas[y]?.[x] ?? ''];
  for (const terreno of dados.terrenos) {
    const { posicao } = terreno.campos;
    if (!ehPosicao(posicao) || tipoEm(posicao) !== terreno.tipo) {
      throw danificado(`o terreno "${terreno.tipo}" está fora do seu lugar na sala ${numero}`);
    }
    sala.celula(posicao).trocarTerreno(exigirTerreno(desempacotador.criar(terreno)));
  }
  for (const celula of sala.celulas.valores) {
    const { x, y } = celula.posicao;
    celula.vista = vistas[y]?.[x] === '1';
    if (celula.terreno !== provisorio) continue;
    const tipo = tipoEm(celula.posicao);
    if (!tipo) throw danificado(`o símbolo em (${x}, ${y}) falta na legenda da sala ${numero}`);
    celula.trocarTerreno(exigirTerreno(desempacotador.instanciar({ tipo })));
  }
  return sala;
}

function exigirTerreno(peca: Peca): Terreno {
  if (!(peca instanceof Terreno)) throw danificado(`"${peca.tipo}" não é um terreno`);
  return peca;
}

function acomodar(peca: Peca, sala: Sala): void {
  const { posicao, tipo } = peca;
  if (!(peca instanceof Criatura || peca instanceof Item)) {
    throw danificado(`"${tipo}" não é criatura nem item, mas ocupa a sala ${sala.numero}`);
  }
  const celula = ehPosicao(posicao) ? sala.celulas.em(posicao) : undefined;
  if (!celula) throw danificado(`"${tipo}" está fora da sala ${sala.numero}`);
  if (celula.criatura && peca instanceof Criatura) {
    throw danificado(`há duas criaturas em (${posicao.x}, ${posicao.y}), na sala ${sala.numero}`);
  }
  sala.colocar(peca, posicao);
}
