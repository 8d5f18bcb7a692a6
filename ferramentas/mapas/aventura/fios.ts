import { escreveu } from '../../../controller/arquivos/aventura/talentos';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { AlvoDaLigacao, VerbeteDeEntidade } from '../../../model/wumboss/Aventura';
import { casasCom } from '../../../model/wumboss/aventura/portas';
import { ehAlvo, escrever, pecaEm, simboloDe, simboloLivre, type Ponto } from './casas';
import { comSala, indiceDe, salaDe, type AventuraAberta } from './Roteiro';

/** Uma ligação da legenda. Cada ponta são todas as casas que têm um símbolo: quase sempre, uma. */
export interface Fio {
  /** O que aciona. */
  readonly de: readonly [Ponto, ...Ponto[]];
  /** O que é acionado. */
  readonly para: readonly [Ponto, ...Ponto[]];
  /** O alvo, como está na legenda. */
  readonly alvo: AlvoDaLigacao;
}

/** As ligações de todas as salas. A que não chega a nada só aparece na conferência. */
export function fiosDe(aventura: AventuraAberta): Fio[] {
  const pontos = (sala: number, simbolo: string): Ponto[] =>
    sala < 0 ? [] : casasCom(simbolo, salaDe(aventura, sala)).map((casa) => ({ sala, casa }));
  return aventura.roteiro.salas.flatMap(({ nome, legenda }, sala) =>
    Object.entries(legenda).flatMap(([simbolo, verbete]) =>
      (verbete.tipo === 'entidade' ? verbete.liga : []).flatMap((alvo): Fio[] => {
        const [origem, ...origens] = pontos(sala, simbolo);
        const [fim, ...fins] = pontos(indiceDe(aventura, alvo.sala ?? nome), alvo.simbolo);
        return origem && fim ? [{ de: [origem, ...origens], para: [fim, ...fins], alvo }] : [];
      }),
    ),
  );
}

/** Lança `ErroDeOpcao` se deste ponto não pode sair um fio. */
export function exigirOrigem(aventura: AventuraAberta, ponto: Ponto): void {
  const peca = pecaEm(aventura, ponto);
  if (peca && peca.categoria !== 'item' && !['chao', 'parede'].includes(peca.tipo)) return;
  throw new ErroDeOpcao('Um fio sai de algo que aciona, como uma alavanca ou uma laje.');
}

/** Estende um fio entre duas casas, que podem ser de salas diferentes. Lança `ErroDeOpcao`. */
export function ligar(aventura: AventuraAberta, de: Ponto, para: Ponto): AventuraAberta {
  exigirOrigem(aventura, de);
  const peca = pecaEm(aventura, para);
  if (peca?.categoria !== 'terreno' || !escreveu(peca, 'aoSerAcionado')) {
    throw new ErroDeOpcao('Um fio chega a um terreno que responde a ele, como um portão.');
  }
  const separada = separar(separar(aventura, de), para);
  const destino = salaDe(separada, para.sala);
  const simbolo = simboloDe(destino, para.casa);
  const alvo = de.sala === para.sala ? { simbolo } : { simbolo, sala: destino.nome };
  return trocarAlvos(separada, de, (alvos) =>
    alvos.some((um) => um.simbolo === simbolo && um.sala === alvo.sala) ? alvos : [...alvos, alvo],
  );
}

/** Corta um fio. */
export function desligar(aventura: AventuraAberta, { de, alvo }: Fio): AventuraAberta {
  return trocarAlvos(aventura, de[0], (alvos) =>
    alvos.filter(({ simbolo, sala }) => simbolo !== alvo.simbolo || sala !== alvo.sala),
  );
}

/** Um fio vale para todas as casas de um símbolo. A que ainda não tem fios ganha um só dela. */
function separar(aventura: AventuraAberta, ponto: Ponto): AventuraAberta {
  const sala = salaDe(aventura, ponto.sala);
  const simbolo = simboloDe(sala, ponto.casa);
  const verbete = verbeteEm(aventura, ponto);
  const jaEhDela = sala.legenda[simbolo] && casasCom(simbolo, sala).length === 1;
  if (jaEhDela || verbete.liga.length > 0 || ehAlvo(aventura, ponto.sala, simbolo)) return aventura;
  const novo = simboloLivre(aventura, ponto.sala, verbete);
  return escrever(aventura, ponto.sala, [ponto.casa], novo, verbete);
}

function trocarAlvos(
  aventura: AventuraAberta,
  origem: Ponto,
  trocar: (alvos: readonly AlvoDaLigacao[]) => readonly AlvoDaLigacao[],
): AventuraAberta {
  const [sala, verbete] = [salaDe(aventura, origem.sala), verbeteEm(aventura, origem)];
  const novo = { ...verbete, liga: trocar(verbete.liga) };
  const legenda = { ...sala.legenda, [simboloDe(sala, origem.casa)]: novo };
  return comSala(aventura, { legenda }, origem.sala);
}

function verbeteEm(aventura: AventuraAberta, ponto: Ponto): VerbeteDeEntidade {
  const sala = salaDe(aventura, ponto.sala);
  const escrito = sala.legenda[simboloDe(sala, ponto.casa)];
  if (escrito?.tipo === 'entidade') return escrito;
  return { tipo: 'entidade', id: pecaEm(aventura, ponto)?.tipo ?? '', liga: [] };
}
