import { soOlhou, type Caderno, type Folha } from '../caderno/Caderno';
import { arrumarCopias, copiar, mesmoCodigo } from '../caderno/copias';
import { carimbar, semEdicoesSoltas } from '../caderno/edicoes';
import { semConclusao, somarConclusao } from '../caderno/placares';
import { descende, unir } from '../caderno/versoes';

/** O que fazer com um capítulo que mudou nos dois cadernos. */
export interface Desempate {
  /** O nome da cópia em que fica o código que sai do editor. */
  readonly motivo: string;
  /** Fica no editor o código do primeiro caderno, e não o mais novo. */
  readonly ficaOMeu?: boolean;
}

/** Dois progressos da mesma pessoa, em um só. */
export interface CadernosJuntos {
  /** É o próprio primeiro caderno, se o outro não tinha nada de novo. */
  readonly caderno: Caderno;
  /** Os capítulos em que veio algo do outro. */
  readonly recebidos: number[];
  /** Deles, os que mudaram nos dois, e em que um dos códigos virou cópia. */
  readonly conflitos: number[];
}

/** Junta dois progressos, capítulo por capítulo, sem perder código. As criações são as de `meu`. */
export function juntarCadernos(meu: Caderno, outro: Caderno, desempate: Desempate): CadernosJuntos {
  const capitulos = { ...meu.capitulos };
  const recebidos: number[] = [];
  const conflitos: number[] = [];
  const emOrdem = Object.entries(outro.capitulos).sort(([, a], [, b]) => a.numero - b.numero);
  for (const [id, outra] of emOrdem) {
    const minha = meu.capitulos[id];
    if (minha === outra) continue;
    const { folha, conflito } = minha ? juntarFolhas(minha, outra, desempate) : { folha: outra };
    if (minha && resumir(folha) === resumir(minha)) continue;
    capitulos[id] = folha;
    recebidos.push(folha.numero);
    if (conflito) conflitos.push(folha.numero);
  }
  const nome = meu.nome || outro.nome;
  if (recebidos.length === 0 && nome === meu.nome) return { caderno: meu, recebidos, conflitos };
  const caderno = { ...meu, nome, data: maisNova(meu.data, outro.data), capitulos };
  return { caderno, recebidos, conflitos };
}

function juntarFolhas(
  minha: Folha,
  outra: Folha,
  { motivo, ficaOMeu }: Desempate,
): { folha: Folha; conflito?: boolean } {
  const [euVim, elaVeio] = [
    descende(minha.visitas, outra.visitas),
    descende(outra.visitas, minha.visitas),
  ];
  const iguais = mesmoCodigo(minha.codigo, outra.codigo);
  // Uma é o passado da outra, ou as duas são a mesma.
  const emLinha = euVim !== elaVeio || (euVim && iguais);
  const ficaAMinha = emLinha ? euVim : ficaOMeu || maisNova(minha.data, outra.data) === minha.data;
  const [fica, sai] = ficaAMinha ? [minha, outra] : [outra, minha];

  const jaGuardado = fica.copias.some(({ codigo }) => mesmoCodigo(codigo, sai.codigo));
  const conflito = !emLinha && !iguais && !jaGuardado && !soOlhou(sai);
  const todas = [...fica.copias, ...sai.copias].sort((a, b) => b.data.localeCompare(a.data));
  const copias = conflito ? [copiar(sai, motivo, sai.data), ...todas] : todas;
  const aprovados = fica.codigo.aprovados ?? (iguais ? sai.codigo.aprovados : undefined);

  const visitas = unir(fica.visitas, sai.visitas);
  const placares = { ...fica.placares };
  for (const [exercicio, deQuemSai] of Object.entries(sai.placares)) {
    // Uma conclusão com a solução não volta para quem já a desfez.
    const desfeita = deQuemSai.comSolucao && !fica.codigo.solucoes.includes(exercicio) && !iguais;
    const placar = desfeita ? semConclusao(deQuemSai) : deQuemSai;
    const deQuemFica = placares[exercicio] ?? placar;
    const [ultimo, anterior] =
      iguais && placar.data > deQuemFica.data ? [placar, deQuemFica] : [deQuemFica, placar];
    placares[exercicio] = somarConclusao(ultimo, anterior);
  }
  const folha: Folha = {
    ...{ ...fica, visitas, placares, data: maisNova(fica.data, sai.data) },
    edicoes: { ...outra.edicoes, ...minha.edicoes },
    codigo: aprovados === fica.codigo.aprovados ? fica.codigo : { ...fica.codigo, aprovados },
    copias: emLinha ? fica.copias : arrumarCopias(copias),
    solucoesUsadas: [...new Set([...minha.solucoesUsadas, ...outra.solucoesUsadas])],
    dispensada: fica.dispensada ?? sai.dispensada,
  };
  return { folha: semEdicoesSoltas(folha), conflito };
}

function maisNova(uma: string, outra: string): string {
  return Date.parse(outra) > Date.parse(uma) ? outra : uma;
}

/** As edições ficam de fora: são grandes, e o código já diz qual é a sua. */
function resumir(folha: Folha): string {
  return carimbar({ ...folha, edicoes: undefined });
}
