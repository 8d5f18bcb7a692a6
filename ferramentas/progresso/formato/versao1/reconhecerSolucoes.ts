// A versão 1 não anotava o uso da solução, mas cada troca deixava uma cópia, com motivo e data.
import type { Projeto } from '../../../bancada/projeto/Projeto';
import type { Codigo, Folha, Placar } from '../../caderno/Caderno';
import { expandir } from '../../caderno/diferencas';
import { ehCodigo } from '../../../bancada/projeto/caminhos';
import { edicaoDe } from '../../caderno/edicoes';
import type { CapituloSemTexto } from '../../../capitulos/Capitulo';

const USOU = 'Antes de usar a solução';
const VOLTOU = 'Antes de voltar a uma cópia';
const RECOMECOU = 'Antes de recomeçar o capítulo';

/** O nome do herói era o único toque que a solução daquele tempo punha no código. */
const NOME_DO_HEROI = /(const nome = |\(\s*'heroi',\s*).*/;

/** Anota onde a solução foi usada. Nenhuma conclusão é tirada: ela só passa a ser com a solução. */
export function reconhecerSolucoes(folha: Folha): Folha {
  const capitulo = edicaoDe(folha);
  const copias = [...folha.copias].reverse();
  const codigos = [...copias.map(({ codigo }) => codigo), folha.codigo];

  // Cada código esteve no editor da troca anterior até a sua.
  let solucoes: string[] = [];
  const marcados = codigos.map((codigo, i): Codigo => {
    const [chegada, saida] = [copias[i - 1]?.motivo, copias[i]?.motivo];
    const igual = solucoesIguais(capitulo, expandir(capitulo, codigo.arquivos));
    if (chegada === RECOMECOU || chegada === VOLTOU) solucoes = [];
    if (chegada === USOU) solucoes = igual.length > 0 ? igual : ['capitulo'];
    // Voltar atrás gasta a cópia de antes da solução. Sobra a própria solução, letra por letra.
    const desfeita =
      saida === VOLTOU && !copias[i + 1]?.codigo.aprovados && !folha.codigo.aprovados;
    if (solucoes.length === 0 && desfeita) solucoes = igual;
    return { ...codigo, solucoes };
  });

  const rever = (exercicio: string, placar: Placar): Placar => {
    const { concluidoEm } = placar;
    if (!concluidoEm) return placar;
    const naEpoca = marcados[copias.filter(({ data }) => data <= concluidoEm).length];
    const refez = exercicio === 'capitulo' && marcados.some(passouSozinha);
    return naEpoca?.solucoes.includes(exercicio) && !refez
      ? { ...placar, comSolucao: true }
      : placar;
  };
  const placares = Object.entries(folha.placares).map(([nome, um]) => [nome, rever(nome, um)]);
  return {
    ...folha,
    codigo: marcados.at(-1) ?? folha.codigo,
    copias: copias.map((copia, i) => ({ ...copia, codigo: marcados[i] ?? copia.codigo })).reverse(),
    placares: Object.fromEntries(placares),
    solucoesUsadas: [...new Set(marcados.flatMap((codigo) => codigo.solucoes.slice(-1)))],
  };
}

function passouSozinha({ aprovados, solucoes }: Codigo): boolean {
  return aprovados !== undefined && solucoes.length === 0;
}

/** Os exercícios resolvidos, se o código é exatamente uma das nossas soluções. */
function solucoesIguais({ fim, solucao }: CapituloSemTexto, meu: Projeto): string[] {
  const semNome = (texto = ''): string => texto.replace(NOME_DO_HEROI, '');
  const igualA = (nosso: Projeto): boolean =>
    nosso.size > 0 &&
    [...nosso].every(
      ([nome, texto]) =>
        !ehCodigo(nome) || texto === meu.get(nome) || semNome(texto) === semNome(meu.get(nome)),
    );
  if (igualA(fim)) return ['capitulo'];
  return igualA(solucao.depois) ? ['capitulo', 'desafio'] : [];
}
