import { Elenco } from '../../../controller/arquivos/aventura/Elenco';
import { lerLegenda, type VerbeteEscrito } from '../../../controller/arquivos/aventura/lerLegenda';
import { lerMeta } from '../../../controller/arquivos/aventura/lerMeta';
import { Nomes } from '../../../controller/arquivos/aventura/Nomes';
import {
  COMECO,
  type LinhaDaLegenda,
  type Rascunho,
} from '../../../controller/arquivos/aventura/Rascunho';
import { Recortador } from '../../../controller/arquivos/aventura/Recortador';
import { conferirTexto } from '../../../controller/arquivos/conferirTexto';
import { Legenda } from '../../../controller/arquivos/Legenda';
import type { Campo, Fileira } from '../../../controller/arquivos/lerPlanilha';
import { nomeDoArquivo } from '../../../controller/arquivos/nomeDoMapa';
import { LIMITES_DA_AVENTURA, MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { Revisao } from '../../../controller/arquivos/Revisao';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Aventura, Verbete } from '../../../model/wumboss/Aventura';
import type { Meta } from '../../../model/wumboss/Enredo';
import type { Peca } from '../../../model/wumboss/Peca';
import { Anotacoes } from './Anotacoes';
import { arrumarNomeDeSala, nomeLivre } from './nomes';
import type { Roteiro } from './Roteiro';
import { desenhoVazio } from './salas';

/** O que fica em uma casa cujo conteúdo não cabe nela, como uma palavra inteira. */
export const ILEGIVEL = '\uFFFD';

/** Uma linha da legenda, como foi escrita e como foi entendida. */
type Explicacao = LinhaDaLegenda & { readonly lida: VerbeteEscrito };

/**
 * Junta em um roteiro as partes que o leitor do jogo separa, sem parar nos erros: é no editor que
 * eles serão consertados. Só lança `ErroDeArquivo` se não há o que mostrar, ou se não cabe.
 */
export function lerRoteiro(texto: string, arquivo: string, catalogo: Catalogo<Peca>): Roteiro {
  const revisao = new Revisao(arquivo);
  conferirTexto(texto, revisao);
  const anotacoes = new Anotacoes(texto, arquivo);
  const rascunho = new Recortador(texto, new Legenda(catalogo), anotacoes).recortar();
  conferirTamanho(rascunho, revisao);

  const { salas, gerais } = lerSalas(rascunho, catalogo, anotacoes);
  const herois = new Elenco(catalogo, (categoria) => categoria === 'heroi');
  const heroi = rascunho.heroi?.texto;
  const meta = rascunho.meta && entenderMeta(rascunho.meta, catalogo, anotacoes);
  const marcos = [rascunho.titulo, ...rascunho.salas.map(({ nome }) => nome)];
  const [notas = [], notasGerais = [], ...dasSalas] = anotacoes.repartir(marcos);
  return {
    titulo: rascunho.titulo?.texto ?? (nomeDoArquivo(arquivo) || 'Aventura'),
    heroi: heroi && (herois.achar(heroi)?.tipo ?? heroi),
    historia: rascunho.historia.filter(Boolean),
    objetivo: rascunho.objetivo.join(' ').trim() || undefined,
    meta,
    final: rascunho.final.filter(Boolean),
    notas,
    notasGerais,
    gerais,
    salas: salas.map((sala, i) => ({ ...sala, notas: dasSalas[i] ?? [] })),
  };
}

function conferirTamanho({ salas }: Rascunho, revisao: Revisao): void {
  if (salas.length === 0) revisao.desistir(COMECO, 'Não achei nenhuma linha "Sala: o nome".');
  let casas = 0;
  for (const { nome, desenho } of salas) {
    const largura = desenho.reduce((maior, { length }) => Math.max(maior, length), 0);
    if (Math.max(largura, desenho.length) > MAIORES_LADOS.wumboss) {
      revisao.desistir(nome, `Cada lado de uma sala pode ter até ${MAIORES_LADOS.wumboss} casas.`);
    }
    casas += largura * desenho.length;
    if (casas > LIMITES_DA_AVENTURA.casas) {
      revisao.desistir(
        nome,
        `Com esta sala, a aventura passa de ${LIMITES_DA_AVENTURA.casas} casas.`,
      );
    }
  }
}

function entenderMeta(campo: Campo, catalogo: Catalogo<Peca>, notas: Anotacoes): Meta | undefined {
  const [, verbo, alvo] = /^(derrotar|pegar)\s+(.+)/i.exec(campo.texto) ?? [];
  const meta = lerMeta(campo, catalogo, new Revisao(''));
  // Quem falta pode ser uma criação que ainda vai chegar ao laboratório.
  if (!meta && alvo) return { tipo: verbo?.toLowerCase() === 'pegar' ? 'pegar' : 'derrotar', alvo };
  if (!meta || (!('alvo' in meta) && /\s/.test(campo.texto))) notas.guardar(campo);
  return meta;
}

function lerSalas(
  rascunho: Rascunho,
  catalogo: Catalogo<Peca>,
  anotacoes: Anotacoes,
): Pick<Roteiro, 'gerais'> & Pick<Aventura, 'salas'> {
  const elenco = new Elenco(catalogo, (categoria) => !['heroi', 'efeito'].includes(categoria));
  const explicar = (linhas: readonly LinhaDaLegenda[]): [string, Explicacao][] => {
    const lidas = lerLegenda(linhas, elenco, new Revisao(''));
    return linhas.flatMap((linha) => {
      const lida = lidas.get(linha.simbolo.texto);
      return lida?.simbolo === linha.simbolo ? [[lida.simbolo.texto, { ...linha, lida }]] : [];
    });
  };
  const nomes: string[] = [];
  for (const { nome } of rascunho.salas) {
    nomes.push(nomeLivre(arrumarNomeDeSala(nome.texto) || 'Sala', nomes));
  }
  const achador = new Nomes(['', 'sala '].flatMap((um) => nomes.map((nome) => [um + nome, nome])));
  const nomeDaSala = ({ texto }: Campo): string => achador.achar(texto) ?? texto;

  const [geral, doCatalogo] = [explicar(rascunho.legenda), new Legenda(catalogo)];
  const sobras = new Set(
    [rascunho, ...rascunho.salas].flatMap(({ legenda }) => legenda).map(({ simbolo }) => simbolo),
  );
  const salas = rascunho.salas.map((sala, indice) => {
    const nome = nomes[indice] ?? '';
    const explicacoes = new Map([...geral, ...explicar(sala.legenda)]);
    const linhas = desenhar(sala.desenho, (escrito) => {
      const formas = [escrito, escrito.toLowerCase(), escrito.toUpperCase()];
      return formas.find((uma) => explicacoes.has(uma) || doCatalogo.simbolos.includes(uma));
    });
    sala.desenho.forEach(
      ([casa], y) => casa && linhas[y]?.includes(ILEGIVEL) && anotacoes.guardar(casa),
    );
    const usados = new Set(linhas.join(''));
    const legenda: Record<string, Verbete> = {};
    for (const [simbolo, explicacao] of explicacoes) {
      if (!usados.has(simbolo)) continue;
      sobras.delete(explicacao.simbolo);
      legenda[simbolo] = entender(explicacao, { nome, usados }, nomeDaSala);
    }
    return { nome, texto: sala.texto.join(' ').trim(), linhas, legenda };
  });
  for (const sobra of sobras) anotacoes.guardar(sobra);
  const gerais = geral.flatMap(([simbolo, { lida }]) =>
    lida.peca && !lida.liga ? [[simbolo, lida.peca.tipo] as const] : [],
  );
  return { salas, gerais: Object.fromEntries(gerais) };
}

/** Um retângulo com um caractere em cada casa. Uma linha curta é completada com paredes. */
function desenhar(
  desenho: readonly Fileira[],
  reconhecer: (escrito: string) => string | undefined,
): string[] {
  const largura = Math.max(0, ...desenho.map(({ length }) => length));
  if (largura === 0) return desenhoVazio();
  const simbolo = ({ texto }: Campo): string =>
    reconhecer(texto || '_') ?? (/^[^\p{C}\p{M}]$/u.test(texto) && !texto[1] ? texto : ILEGIVEL);
  return desenho.map((fileira) => fileira.map(simbolo).join('').padEnd(largura, 'P'));
}

function entender(
  { sentido, lida: { peca, porta, liga } }: Explicacao,
  origem: { readonly nome: string; readonly usados: ReadonlySet<string> },
  nomeDaSala: (escrito: Campo) => string,
): Verbete {
  if (porta) return { tipo: 'porta', para: nomeDaSala(porta.para), trancada: porta.trancada };
  if (!peca || liga?.length === 0) return { tipo: 'entidade', id: sentido.texto, liga: [] };
  const alvos = (liga ?? []).map(({ simbolo, sala }, i, todos) => {
    // Em "liga 3 e 4 em Forja", se aqui não há nenhum 3, ele também é de lá.
    const seguinte = todos.slice(i).find((outro) => outro.sala)?.sala;
    const escrita = sala ?? (origem.usados.has(simbolo.texto) ? undefined : seguinte);
    const nome = escrita ? nomeDaSala(escrita) : origem.nome;
    return { simbolo: simbolo.texto, ...(nome !== origem.nome && { sala: nome }) };
  });
  return { tipo: 'entidade', id: peca.tipo, liga: alvos };
}
