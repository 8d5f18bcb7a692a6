import { distancia } from '../../../grade/posicoes';
import type { Entidade } from '../../../nucleo/Entidade';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Celula } from '../../Celula';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import type { Terreno } from '../../Terreno';
import { daParaFicar, type Alcance, type Lugar } from '../Alcance';

/** Mais alvos ou postos do que isto, e a mira demoraria demais: valem os primeiros. */
const MUITOS = 60;

/** Diz se há na casa algo que pode ser peça de um quebra-cabeça. */
export function ehPeca({ criatura, terreno }: Celula): boolean {
  return criatura?.faccao === 'neutra' || terreno.ligacoes.length > 0 || 'aoEsbarrar' in terreno;
}

/** Diz se a sala tem peças, e algo que ainda se possa ganhar mexendo nelas. */
export function haEnigma(sala: Sala, alcance: Alcance, jogo: Submundo): boolean {
  if (!sala.celulas.valores.some(ehPeca)) return false;
  const premios = [...sala.passagens, ...sala.saidas, ...sala.itens];
  const lugarDe = ({ posicao }: Entidade): Lugar | undefined => alcance.de(sala.celula(posicao));
  return (
    (jogo.caverna.enredo?.meta.tipo ?? 'livre') === 'livre' ||
    portoesFechados(sala, jogo).length > 0 ||
    premios.some((premio) => !lugarDe(premio)?.aberto) ||
    sala.celulas.valores.some(
      (celula) => (celula.criatura ?? ehPeca(celula)) && !alcance.de(celula),
    )
  );
}

/** Os terrenos fechados que algo da sala aciona, estejam onde estiverem. */
export function portoesFechados({ terrenos, personagens }: Sala, jogo: Submundo): Terreno[] {
  const ligados = [...terrenos, ...personagens].flatMap(({ ligacoes }) => ligacoes);
  return ligados.filter((terreno) => jogo.impedimento(terreno));
}

/** As casas que acionam algo, e em cima das quais cabe alguém. */
export function placasDe({ celulas }: Sala): Celula[] {
  return celulas.valores.filter(({ terreno }) => terreno.ligacoes.length && terreno.aceitaInimigos);
}

/** Um palpite de quantos empurrões faltam: cada placa fica com o neutro mais próximo que sobrou. */
export function empurroesQueFaltam(sala: Sala): number {
  const soltos = sala.personagens.map(({ posicao }) => posicao);
  const perto = (casa: Posicao): number => Math.min(...soltos.map((um) => distancia(um, casa)));
  const casas = placasDe(sala).map(({ posicao }) => posicao);
  let total = 0;
  for (const casa of casas.sort((a, b) => perto(a) - perto(b)).slice(0, soltos.length)) {
    const passos = perto(casa);
    const escolhido = soltos.findIndex((um) => distancia(um, casa) === passos);
    soltos.splice(escolhido, 1);
    total += passos;
  }
  return total;
}

/** De onde vale a pena mirar: em linha com um alvo, de onde se o vê mais de perto, e de uma placa. */
export function postosContra(alvos: readonly Posicao[], lugares: readonly Lugar[]): Lugar[] {
  const postos = lugares.filter((lugar) => lugar.seguro && daParaFicar(lugar));
  const bons = new Set<Lugar | undefined>();
  for (const alvo of alvos.slice(0, MUITOS)) {
    const passos = ({ celula }: Lugar): number => distancia(celula.posicao, alvo);
    const deFora = postos
      .filter((posto) => passos(posto) > 0)
      .sort((a, b) => passos(a) - passos(b));
    const aVista = ({ sala, celula }: Lugar): boolean => sala.haVistaLivre(celula.posicao, alvo);
    bons.add(deFora.find(aVista));
    for (const posto of deFora) {
      const { x, y } = posto.celula.posicao;
      if ((x === alvo.x || y === alvo.y) && aVista(posto)) bons.add(posto);
    }
  }
  return postos
    .filter((posto) => bons.has(posto) || posto.celula.terreno.ligacoes.length > 0)
    .slice(0, MUITOS);
}
