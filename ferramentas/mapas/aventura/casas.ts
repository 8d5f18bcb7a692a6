// O que há em cada casa de uma sala. Quem pinta não vê a legenda: ela é escrita e limpa aqui.
import { escreverVerbete } from '../../../controller/arquivos/aventura/escreverAventura';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { AlvoDaLigacao, SalaDaAventura, Verbete } from '../../../model/wumboss/Aventura';
import type { Peca } from '../../../model/wumboss/Peca';
import { MARCAS } from '../../../model/wumboss/Planta';
import { PORTAS, type CatalogoDoEditor } from '../catalogo/CatalogoDoEditor';
import { comRoteiro, comSala, salaDe, type AventuraAberta } from './Roteiro';

const NUMEROS = '123456789';
const LETRAS = 'ABCDEFGHIJKLMNOQRSTUWYZbdijlnqvyz';
/** Para uma sala com mais portas e fios do que há letras no teclado: os ideogramas são milhares. */
const PRIMEIRO_DE_RESERVA = 0x4e00;

/** Uma casa de uma das salas. */
export interface Ponto {
  /** A posição da sala. */
  readonly sala: number;
  /** A casa. */
  readonly casa: Posicao;
}

/** O símbolo que uma casa tem no arquivo. */
export function simboloDe({ linhas }: SalaDaAventura, { x, y }: Posicao): string {
  return linhas[y]?.[x] ?? '';
}

/** O id da entidade que um símbolo quer dizer em uma sala. As portas e as marcas não têm. */
export function idDe(
  simbolo: string,
  sala: SalaDaAventura,
  catalogo: CatalogoDoEditor,
): string | undefined {
  const verbete = sala.legenda[simbolo];
  if (!verbete) return catalogo.atual.porSimbolo(simbolo)?.ficha.id;
  return verbete.tipo === 'entidade' ? verbete.id : undefined;
}

/** A entidade que está em um ponto, só para consulta. */
export function pecaEm(aventura: AventuraAberta, ponto: Ponto): Peca | undefined {
  const [sala, { catalogo }] = [salaDe(aventura, ponto.sala), aventura];
  return catalogo.peca(idDe(simboloDe(sala, ponto.casa), sala, catalogo));
}

/** O desenho de uma sala nas letras da paleta: todas as alavancas são iguais, liguem o que ligarem. */
export function letrasDe(sala: SalaDaAventura, catalogo: CatalogoDoEditor): string[] {
  const letraDe = (simbolo: string): string => {
    const [verbete, id] = [sala.legenda[simbolo], idDe(simbolo, sala, catalogo)];
    if (verbete?.tipo === 'porta') return verbete.trancada ? PORTAS.trancada : PORTAS.aberta;
    return id === undefined ? simbolo : catalogo.letraDe(id);
  };
  return sala.linhas.map((linha) => linha.replace(/./g, letraDe));
}

/** Diz se alguma ligação, de qualquer sala, chega a este símbolo desta sala. */
export function ehAlvo(aventura: AventuraAberta, indice: number, simbolo: string): boolean {
  const { nome } = salaDe(aventura, indice);
  return aventura.roteiro.salas.some((origem) =>
    Object.values(origem.legenda)
      .flatMap((verbete) => (verbete.tipo === 'entidade' ? verbete.liga : []))
      .some((alvo) => alvo.simbolo === simbolo && (alvo.sala ?? origem.nome) === nome),
  );
}

/** Tira, de todas as salas, as ligações cujo alvo não passa no filtro. Ele já vem com o nome da sala. */
export function filtrarFios(
  aventura: AventuraAberta,
  fica: (alvo: Required<AlvoDaLigacao>) => boolean,
): AventuraAberta {
  return trocarVerbetes(aventura, (verbete, { nome }) => {
    if (verbete.tipo === 'porta') return verbete;
    return { ...verbete, liga: verbete.liga.filter((alvo) => fica({ sala: nome, ...alvo })) };
  });
}

/** Reescreve cada linha de cada legenda. */
export function trocarVerbetes(
  aventura: AventuraAberta,
  trocar: (verbete: Verbete, sala: SalaDaAventura) => Verbete,
): AventuraAberta {
  const salas = aventura.roteiro.salas.map((sala) => {
    const pares = Object.entries(sala.legenda).map(([simbolo, um]) => [simbolo, trocar(um, sala)]);
    return { ...sala, legenda: Object.fromEntries(pares) as SalaDaAventura['legenda'] };
  });
  return comRoteiro(aventura, { salas });
}

/** Troca o desenho de uma sala. O símbolo que some leva a sua linha da legenda, e os fios que chegavam a ele. */
export function comDesenho(
  aventura: AventuraAberta,
  indice: number,
  linhas: readonly string[],
): AventuraAberta {
  const sala = salaDe(aventura, indice);
  const [antes, depois] = [new Set(sala.linhas.join('')), new Set(linhas.join(''))];
  const legenda = Object.fromEntries(Object.entries(sala.legenda).filter(([um]) => depois.has(um)));
  return filtrarFios(
    comSala(aventura, { linhas, legenda }, indice),
    (alvo) => alvo.sala !== sala.nome || depois.has(alvo.simbolo) || !antes.has(alvo.simbolo),
  );
}

/** Escreve um símbolo em algumas casas de uma sala e, se vier um verbete, explica-o na legenda. */
export function escrever(
  aventura: AventuraAberta,
  indice: number,
  casas: readonly Posicao[],
  simbolo: string,
  verbete?: Verbete,
): AventuraAberta {
  const sala = salaDe(aventura, indice);
  const fileiras = sala.linhas.map((linha) => linha.split(''));
  for (const { x, y } of casas) fileiras[y]?.splice(x, 1, simbolo);
  const legenda = verbete ? { ...sala.legenda, [simbolo]: verbete } : sala.legenda;
  const linhas = fileiras.map((fileira) => fileira.join(''));
  return comDesenho(comSala(aventura, { legenda }, indice), indice, linhas);
}

/** Põe uma porta ou uma entidade em algumas casas, com um símbolo que já diga isso, ou com um novo. */
export function colocar(
  aventura: AventuraAberta,
  indice: number,
  casas: readonly Posicao[],
  verbete: Verbete,
): AventuraAberta {
  const [{ legenda }, { catalogo }] = [salaDe(aventura, indice), aventura];
  const semFios = (simbolo: string): boolean => !ehAlvo(aventura, indice, simbolo);
  if (verbete.tipo === 'entidade' && !catalogo.ehCriacao(verbete.id)) {
    const doJogo = catalogo.peca(verbete.id)?.ficha.simbolo;
    if (doJogo && !legenda[doJogo] && semFios(doJogo))
      return escrever(aventura, indice, casas, doJogo);
  }
  const [igual] =
    Object.entries(legenda).find(
      ([simbolo, outro]) => escreverVerbete(outro) === escreverVerbete(verbete) && semFios(simbolo),
    ) ?? [];
  return escrever(
    aventura,
    indice,
    casas,
    igual ?? simboloLivre(aventura, indice, verbete),
    verbete,
  );
}

/** Põe em algumas casas a entidade que tem este id. */
export function colocarEntidade(
  aventura: AventuraAberta,
  indice: number,
  casas: readonly Posicao[],
  id: string,
): AventuraAberta {
  return colocar(aventura, indice, casas, { tipo: 'entidade', id, liga: [] });
}

/** Um símbolo sem sentido nesta sala. Para o arquivo ser legível: número para porta, inicial para entidade. */
export function simboloLivre(aventura: AventuraAberta, indice: number, verbete: Verbete): string {
  const [{ atual }, { gerais }] = [aventura.catalogo, aventura.roteiro];
  const usados = new Set([...salaDe(aventura, indice).linhas.join(''), ...Object.values(MARCAS)]);
  const id = verbete.tipo === 'entidade' ? verbete.id : undefined;
  const livre = (simbolo: string): boolean =>
    !usados.has(simbolo) &&
    (gerais[simbolo] ?? id) === id &&
    (atual.porSimbolo(simbolo)?.ficha.id ?? id) === id &&
    !ehAlvo(aventura, indice, simbolo);
  const iniciais = [...(id ?? '').toUpperCase()].filter((letra) => LETRAS.includes(letra));
  const achado = [
    ...(id ? [...Object.keys(gerais), ...iniciais, ...LETRAS, ...NUMEROS] : NUMEROS + LETRAS),
  ].find(livre);
  if (achado) return achado;
  let codigo = PRIMEIRO_DE_RESERVA;
  while (!livre(String.fromCharCode(codigo))) codigo++;
  return String.fromCharCode(codigo);
}
