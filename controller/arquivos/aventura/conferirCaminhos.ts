import { citar } from '../../palavras';
import type { Revisao } from '../Revisao';
import type { Casa, Percurso } from './Percurso';
import type { SalaEscrita } from './SalaEscrita';
import { escreveu } from './talentos';

/** Avisa das salas a que ninguém chega, e das portas e portões que nada abre. */
export function conferirCaminhos(
  salas: readonly SalaEscrita[],
  percurso: Percurso,
  revisao: Revisao,
): void {
  const avisar = (casa: Casa, texto: string): void =>
    revisao.aviso(casa.sala.lugarDe(casa.posicao), texto);
  for (const casa of umaDeCadaSimbolo(percurso.barreiras)) {
    avisar(casa, casa.porta ? porQueTrancada(percurso) : porQueFechado(casa));
  }
  for (const casa of umaDeCadaSimbolo(percurso.casas.filter(({ fios }) => fios.length > 0))) {
    const { peca, porta } = casa;
    if (!peca || escreveu(peca, 'aoSerAcionado')) continue;
    const causa = porta
      ? 'uma porta só abre com a chave. Ponha um portão na frente dela, e ligue o portão.'
      : `a classe d${peca.nomeComArtigo} não tem o gancho aoSerAcionado.`;
    avisar(casa, `A ligação que chega aqui não faz nada: ${causa}`);
  }

  const portas = percurso.casas.filter(({ porta }) => porta);
  for (const sala of salas.filter((uma) => !percurso.salas.has(uma))) {
    const entradas = portas.filter(({ chegada }) => chegada?.sala === sala);
    const causa = porQueIsolada(entradas, percurso);
    revisao.aviso(sala.rascunho.nome, `O herói não chega à sala ${citar(sala.nome)}: ${causa}`);
  }
}

/** Em uma frase, onde fica uma casa. */
export function situar({ sala, posicao }: Casa): string {
  const { linha, coluna } = sala.lugarDe(posicao);
  return `em ${citar(sala.nome)} (linha ${linha}, coluna ${coluna})`;
}

/** A primeira casa de cada símbolo, em cada sala: um portão de três casas é um engano só. */
export function umaDeCadaSimbolo(casas: readonly Casa[]): Casa[] {
  const primeiras = new Map<string, Casa>();
  for (const casa of casas) {
    const chave = casa.simbolo + casa.sala.nome;
    if (!primeiras.has(chave)) primeiras.set(chave, casa);
  }
  return [...primeiras.values()];
}

function porQueTrancada({ casas }: Percurso): string {
  const chave = casas.find(({ peca }) => peca?.tipo === 'chave');
  return chave
    ? `Esta porta está trancada, e o herói não alcança a chave, que está ${situar(chave)}.`
    : 'Esta porta está trancada, e não há chave em sala nenhuma. Ponha um "k" no caminho do herói.';
}

function porQueFechado({ peca, simbolo, fios }: Casa): string {
  const origem = fios[0]?.[0];
  const causa = origem
    ? `o herói não alcança ${origem.peca?.nomeComArtigo}, que está ${situar(origem)}.`
    : `nenhuma linha da legenda diz "liga ${simbolo}".`;
  return `Nada aciona ${peca?.nomeComArtigo}: ${causa}`;
}

function porQueIsolada(entradas: readonly Casa[], percurso: Percurso): string {
  if (entradas.length === 0) return 'nenhuma porta leva a ela.';
  const trancada = entradas.find((casa) => percurso.tocadas.has(casa));
  if (trancada) return `a porta ${situar(trancada)} fica trancada.`;
  const longe = entradas.find(({ sala }) => percurso.salas.has(sala));
  if (longe) return `ele não alcança a porta ${situar(longe)}. Abra um caminho até ela.`;
  return 'as portas dela só dão em salas a que ele também não chega.';
}
