import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Problema } from '../../../model/nucleo/erros/ErroDeArquivo';
import type { Aventura } from '../../../model/wumboss/Aventura';
import { casasCom } from '../../../model/wumboss/aventura/portas';
import type { Peca } from '../../../model/wumboss/Peca';
import { MARCAS } from '../../../model/wumboss/Planta';
import { citar } from '../../palavras';
import { conferirTexto } from '../conferirTexto';
import { Legenda } from '../Legenda';
import type { Campo } from '../lerPlanilha';
import { arrumarNome, nomeDoArquivo } from '../nomeDoMapa';
import { LIMITES_DA_AVENTURA } from '../limites';
import { Revisao } from '../Revisao';
import { Costura } from './Costura';
import { Elenco } from './Elenco';
import { lerLegenda, type VerbeteEscrito } from './lerLegenda';
import { lerMeta } from './lerMeta';
import { COMECO, type Rascunho } from './Rascunho';
import { Recortador } from './Recortador';
import { SalaEscrita } from './SalaEscrita';

/** Uma aventura que pôde ser lida. */
export interface AventuraLida {
  /** A aventura, como foi entendida. */
  readonly aventura: Aventura;
  /** O que foi aceito, mas merece ser corrigido. */
  readonly avisos: readonly Problema[];
}

/** Uma aventura, junto com o lugar de cada parte dela no arquivo. */
export interface AventuraEscrita {
  /** A aventura, como foi entendida. */
  readonly aventura: Aventura;
  /** As linhas do arquivo, já separadas. */
  readonly rascunho: Rascunho;
  /** As salas, na mesma ordem que na aventura. */
  readonly salas: readonly SalaEscrita[];
}

/** Lê o texto de uma aventura, ou lança um `ErroDeArquivo`. Não confere se dá para vencê-la. */
export function lerAventura(
  texto: string,
  arquivo: string,
  catalogo: Catalogo<Peca>,
): AventuraLida {
  const revisao = new Revisao(arquivo);
  return { aventura: revisarAventura(texto, catalogo, revisao).aventura, avisos: revisao.avisos };
}

/** Como {@link lerAventura}, mas deixa os avisos na revisão, e diz onde cada coisa foi escrita. */
export function revisarAventura(
  texto: string,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): AventuraEscrita {
  conferirTexto(texto, revisao);
  const rascunho = new Recortador(texto, new Legenda(catalogo), revisao).recortar();
  conferirTamanho(rascunho, revisao);
  const salas = lerSalas(rascunho, catalogo, revisao);
  const heroi = rascunho.heroi && lerHeroi(rascunho.heroi, catalogo, revisao);
  const meta = rascunho.meta && lerMeta(rascunho.meta, catalogo, revisao);
  const objetivo = arrumar(rascunho.objetivo).join(' ');

  const aventura: Aventura = {
    titulo: arrumarNome(rascunho.titulo?.texto ?? (nomeDoArquivo(revisao.arquivo) || 'Aventura')),
    ...(heroi && { heroi }),
    historia: arrumar(rascunho.historia),
    ...(objetivo && { objetivo }),
    ...(meta && { meta }),
    final: arrumar(rascunho.final),
    salas: new Costura(salas, revisao).costurar(),
  };
  revisao.titulo = aventura.titulo;
  revisao.concluir();
  return { aventura, rascunho, salas };
}

function conferirTamanho({ salas }: Rascunho, revisao: Revisao): void {
  if (salas.length === 0) {
    const conserto = 'Escreva "Sala: o nome" e, embaixo, o desenho dela, cercado de paredes ("P").';
    revisao.desistir(COMECO, `A aventura não tem nenhuma sala. ${conserto}`);
  }
  let casas = 0;
  for (const { nome, desenho } of salas) {
    for (const fileira of desenho) casas += fileira.length;
    if (casas <= LIMITES_DA_AVENTURA.casas) continue;
    const limite = `${LIMITES_DA_AVENTURA.casas / 1000} mil`;
    revisao.desistir(nome, `Com esta sala, a aventura passa de ${limite} casas.`);
  }
}

function lerSalas(rascunho: Rascunho, catalogo: Catalogo<Peca>, revisao: Revisao): SalaEscrita[] {
  const elenco = new Elenco(catalogo, (categoria) => !['heroi', 'efeito'].includes(categoria));
  const geral = lerLegenda(rascunho.legenda, elenco, revisao);
  const salas = rascunho.salas.map((linhas, indice) => {
    const propria = lerLegenda(linhas.legenda, elenco, revisao);
    const sala = new SalaEscrita(linhas, new Map([...geral, ...propria]), catalogo, revisao);
    conferirUso(propria, [sala], revisao);
    const [inicio] = indice > 0 ? casasCom(MARCAS.inicio, sala) : [];
    if (inicio) {
      revisao.aviso(sala.lugarDe(inicio), 'O herói começa na primeira sala: este "@" é só chão.');
    }
    return sala;
  });
  conferirUso(geral, salas, revisao);
  return salas;
}

/** Uma entidade que sobra na legenda não faz mal. Uma porta ou uma ligação que falta no desenho, faz. */
function conferirUso(
  verbetes: ReadonlyMap<string, VerbeteEscrito>,
  salas: readonly SalaEscrita[],
  revisao: Revisao,
): void {
  for (const { simbolo, peca, porta, liga } of verbetes.values()) {
    if (salas.some(({ usados }) => usados.has(simbolo.texto) || usados.size === 0)) continue;
    const falta = `não há ${citar(simbolo.texto)} no desenho`;
    if (porta) revisao.erro(simbolo, `Esta porta não existe: ${falta}. Ponha-o em uma parede.`);
    else if (liga) revisao.erro(simbolo, `Esta ligação não sai de nada: ${falta}.`);
    else if (peca) revisao.aviso(simbolo, `Esta linha da legenda sobrou: ${falta}.`);
  }
}

function lerHeroi(campo: Campo, catalogo: Catalogo<Peca>, revisao: Revisao): string | undefined {
  const herois = new Elenco(catalogo, (categoria) => categoria === 'heroi');
  const heroi = herois.achar(campo.texto);
  if (heroi) return heroi.tipo;
  const ids = herois.pecas.map(({ tipo }) => tipo).join(', ');
  const conserto = herois.sugerir(campo.texto) ?? `Os que existem são: ${ids}.`;
  revisao.erro(campo, `Não conheço o herói ${citar(campo.texto)}. ${conserto}`);
  return undefined;
}

function arrumar(paragrafos: readonly string[]): string[] {
  return paragrafos.map((paragrafo) => paragrafo.replace(/\s+/g, ' ').trim()).filter(Boolean);
}
