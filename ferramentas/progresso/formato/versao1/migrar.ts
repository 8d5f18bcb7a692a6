import * as v from 'valibot';
import { idDoCapitulo } from '../../caderno/Caderno';
import type { Caderno, Codigo, CopiaGuardada, Edicao, Folha } from '../../caderno/Caderno';
import { SEM_CRIACOES } from '../../caderno/criacoes';
import { encolher, expandir, mesmasDiferencas } from '../../caderno/diferencas';
import { abrirEdicao, carimbar, carimboDaOrigem } from '../../caderno/edicoes';
import { arquivosEm, CAPA, Comeco, Contagem, Data, Placar, tabela } from '../esquemas';
import { passou } from '../../caderno/placares';
import { reconhecerSolucoes } from './reconhecerSolucoes';

/** Só o que difere do início do capítulo. `true` é um arquivo que chegou pronto em um passo. */
type CodigoAntigo = Record<'arquivos' | 'partida', Record<string, string | null | true>>;

interface FolhaAntiga extends CodigoAntigo, Pick<Folha, 'data' | 'notas' | 'placares'> {
  readonly comeco?: Codigo['comeco'];
  readonly copias: readonly (CodigoAntigo & Omit<CopiaGuardada, 'codigo'>)[];
}

interface CadernoAntigo extends Pick<Caderno, 'id' | 'nome' | 'data'> {
  /** Pelo número. */
  readonly capitulos: Record<string, FolhaAntiga>;
}

const carimbos = new WeakMap<Edicao, string>();

/** Um progresso da versão 1. */
export function esquemaDaVersao1(
  textos: readonly unknown[],
): v.GenericSchema<unknown, CadernoAntigo> {
  const Arquivos = arquivosEm(textos, [null, true]);
  const comuns = { data: Data, arquivos: Arquivos, partida: Arquivos };
  const Folha = v.object({
    ...comuns,
    comeco: Comeco,
    notas: v.array(v.string()),
    placares: tabela((nome) => nome === 'capitulo' || nome === 'desafio', Placar),
    copias: v.array(v.object({ motivo: v.string(), ...comuns, passaram: Contagem })),
  });
  return v.object({ ...CAPA, capitulos: tabela((numero) => /^[1-9]?\d$/.test(numero), Folha) });
}

/** Completa cada capítulo com a edição em que ele foi feito. O mesmo arquivo dá o mesmo caderno. */
export function migrar(antigo: CadernoAntigo, base: readonly Edicao[]): Caderno {
  const capitulos: Record<string, Folha> = {};
  let anterior: Folha | undefined;
  for (const [numero, folha] of Object.entries(antigo.capitulos)) {
    const edicao = base.find((uma) => uma.numero === Number(numero)) ?? edicaoVazia(Number(numero));
    anterior = capitulos[idDoCapitulo(edicao.nome)] = migrarFolha(folha, edicao, anterior);
  }
  return { ...antigo, capitulos, criacoes: SEM_CRIACOES };
}

function migrarFolha(antiga: FolhaAntiga, edicao: Edicao, anterior: Folha | undefined): Folha {
  const { data, comeco, notas, placares } = antiga;
  const capitulo = abrirEdicao(edicao);
  const carimbo = carimbos.get(edicao) ?? carimbar(edicao);
  carimbos.set(edicao, carimbo);

  const completar = (arquivos: CodigoAntigo['arquivos']): Codigo['arquivos'] => {
    const inteiros = Object.entries(arquivos).map(([caminho, texto]) => {
      return [caminho, texto === true ? (capitulo.fim.get(caminho) ?? null) : texto] as const;
    });
    return encolher(capitulo, expandir(capitulo, Object.fromEntries(inteiros)));
  };
  // Na dúvida, o código era o dela: assim nunca se oferece trocá-lo pelo nosso.
  const herdado = comeco ? comeco === 'meu-codigo' : !notas[0]?.startsWith('Este capítulo começou');
  // Se o anterior mudou por último, só se sabe de que edição este partiu.
  const emDia = anterior && anterior.data <= data;
  const origem = emDia ? carimboDaOrigem(anterior) : (anterior?.codigo.edicao ?? '');
  const codigoDe = (antigo: CodigoAntigo, aprovado: boolean): Codigo => {
    const [arquivos, partida] = [completar(antigo.arquivos), completar(antigo.partida)];
    return {
      ...{ edicao: carimbo, arquivos, aprovados: aprovado ? arquivos : undefined },
      ...{ partida, origem, herdado: herdado && anterior?.numero === edicao.numero - 1, comeco },
      ...{ escrito: !mesmasDiferencas(arquivos, partida), solucoes: [] },
    };
  };

  const placar = placares.capitulo;
  const codigo = codigoDe(antiga, passou(placar));
  const copias = antiga.copias.map(({ motivo, data, passaram, ...copia }) => ({
    ...{ motivo, data, passaram },
    codigo: codigoDe(copia, passou(placar && { ...placar, passaram })),
  }));
  const mexeu = codigo.escrito || copias.length > 0;
  return reconhecerSolucoes({
    ...{ numero: edicao.numero, data, visitas: mexeu ? { [`v1:${Date.parse(data)}`]: 1 } : {} },
    ...{ edicoes: { [carimbo]: edicao }, codigo, copias, notas, placares, solucoesUsadas: [] },
  });
}

/** Para um capítulo que o tutorial nunca teve: os arquivos da pessoa ficam guardados assim mesmo. */
function edicaoVazia(numero: number): Edicao {
  return {
    ...{ nome: `capitulo-${numero}`, numero, titulo: '' },
    ...{ comecaNoJogo: false, terminaNoJogo: false },
    ...{ inicio: {}, fornecidos: {}, passos: [], solucao: {}, verificacoes: {} },
  };
}
