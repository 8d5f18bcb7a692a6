import { Arma } from '../../../model/wumboss/Arma';
import type { Meta } from '../../../model/wumboss/Enredo';
import { Saida } from '../../../model/wumboss/entidades/terrenos/Saida';
import { Item } from '../../../model/wumboss/Item';
import { Personagem } from '../../../model/wumboss/Personagem';
import { MARCAS } from '../../../model/wumboss/Planta';
import type { Lugar, Revisao } from '../Revisao';
import { situar, umaDeCadaSimbolo } from './conferirCaminhos';
import type { Casa, Percurso } from './Percurso';
import { podeFerir } from './talentos';

const NAO_DA = 'Não dá para vencer:';
const JA_GANHA = 'A partida acabaria na primeira jogada:';

/**
 * Avisa se a meta não pode ser cumprida, ou se já começa cumprida.
 * @param escrita - A meta que está no arquivo, se há uma.
 * @param lugar - A linha dela.
 */
export function conferirMeta(
  escrita: Meta | undefined,
  lugar: Lugar,
  percurso: Percurso,
  revisao: Revisao,
): void {
  const saidas = percurso.casas.filter(({ peca }) => peca instanceof Saida);
  const meta = escrita ?? { tipo: saidas.length > 0 ? 'sair' : 'limpar' };
  const avisar: Avisar = (casa, texto) =>
    revisao.aviso(casa?.sala.lugarDe(casa.posicao) ?? lugar, texto);

  if (meta.tipo === 'livre') return;
  if (meta.tipo === 'sair') return conferirSaidas(saidas, percurso, avisar);
  if (meta.tipo === 'pegar') conferirItem(meta.alvo, percurso, avisar);
  else conferirInimigos('alvo' in meta ? meta.alvo : undefined, percurso, avisar);
}

/** Anota um aviso em uma casa ou, sem ela, na linha da meta. */
type Avisar = (casa: Casa | undefined, texto: string) => void;

function conferirSaidas(saidas: readonly Casa[], percurso: Percurso, avisar: Avisar): void {
  const alcancadas = umaDeCadaSimbolo(saidas.filter((casa) => percurso.tocadas.has(casa)));
  if (saidas.length === 0) {
    avisar(undefined, `${NAO_DA} a meta é sair, e não há saída em sala nenhuma. Ponha um ">".`);
  } else if (alcancadas.length === 0) {
    for (const saida of saidas) avisar(saida, `${NAO_DA} o herói não chega a esta saída.`);
  }
  const invenciveis = alcancadas.map((saida) =>
    guardioesDe(saida, percurso).find((casa) => obstaculo(casa, percurso)),
  );
  const [guardiao] = invenciveis;
  if (guardiao && invenciveis.every(Boolean))
    culpar(guardiao, 'para abrir a saída', percurso, avisar);
}

function conferirItem(id: string, percurso: Percurso, avisar: Avisar): void {
  if (percurso.heroi.itensIniciais.includes(id)) {
    return avisar(undefined, `${JA_GANHA} o herói já começa com "${id}" na mochila.`);
  }
  if (percurso.consegue(id)) return;
  const casa = percurso.casas.find(({ peca }) => peca?.tipo === id);
  const causa = casa
    ? `o herói não alcança ${casa.peca?.nomeComArtigo}, que está ${situar(casa)}.`
    : `a meta é pegar "${id}", que não está em sala nenhuma.`;
  avisar(undefined, `${NAO_DA} ${causa}`);
}

function conferirInimigos(id: string | undefined, percurso: Percurso, avisar: Avisar): void {
  const alvos = percurso.casas.filter(({ peca, simbolo }) => {
    if (!peca) return id === undefined && simbolo === MARCAS.inimigo;
    return (
      peca instanceof Personagem && peca.faccao === 'hostil' && (id ?? peca.tipo) === peca.tipo
    );
  });
  if (alvos.length === 0) {
    const causa = id
      ? `a meta é derrotar "${id}", e nenhuma sala começa com um que seja hostil.`
      : 'não há inimigo nenhum. Ponha um, ou uma saída (">"), ou escreva outra "Meta:".';
    avisar(undefined, `${JA_GANHA} ${causa}`);
  }
  for (const casa of alvos) culpar(casa, 'para cumprir a meta', percurso, avisar);
}

function guardioesDe(saida: Casa, { casas }: Percurso): Casa[] {
  return casas.filter(
    ({ sala, peca }) => sala === saida.sala && peca instanceof Personagem && peca.guardaASaida,
  );
}

function culpar(casa: Casa, paraQue: string, percurso: Percurso, avisar: Avisar): void {
  const causa = obstaculo(casa, percurso);
  const quem = casa.peca?.nomeComArtigo ?? 'o inimigo sorteado';
  if (causa) avisar(casa, `${NAO_DA} ${paraQue} é preciso derrotar ${quem}, mas ${causa}`);
}

/** O que impede o herói de derrotar quem está nesta casa, se algo impede. */
function obstaculo(casa: Casa, percurso: Percurso): string | undefined {
  if (!percurso.encontra(casa)) return 'o herói não chega até aqui.';
  const defesa = casa.peca instanceof Personagem ? casa.peca.defesa : 0;
  if (defesa < melhorAtaque(casa, percurso)) return undefined;
  const conserto = 'Ponha no caminho do herói uma arma mais forte ou um elixir.';
  return `nenhum golpe passa de sua defesa, que é ${defesa}. ${conserto}`;
}

/** O que o próprio alvo deixa cair chega tarde demais. */
function melhorAtaque(alvo: Casa, { pecas, doadores }: Percurso): number {
  const podeGanharArma = [...doadores].some((doador) => doador !== alvo.peca);
  if (podeGanharArma || [...pecas].some(podeFerir)) return Infinity;
  const itens = [...pecas].filter((peca) => peca instanceof Item);
  const arma = Math.max(0, ...itens.map((item) => (item instanceof Arma ? item.ataque : 0)));
  return itens.reduce((soma, { reforco, bonus }) => soma + reforco + (bonus.ataque ?? 0), arma);
}
