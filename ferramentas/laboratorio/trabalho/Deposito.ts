import { diferenca, type Projeto } from '../../bancada/projeto/Projeto';
import { sortearId } from '../../progresso/caderno/Caderno';
import type { Criacoes } from '../../progresso/caderno/criacoes';
import { anotarCriacoes, type Escrivaninha } from '../../progresso/caderno/Escrivaninha';
import { avancar } from '../../progresso/caderno/versoes';

/** Arquivos que foram apagados ou trocados por outros. */
export interface Descarte {
  readonly motivo: string;
  /** Em milissegundos desde 1970. */
  readonly data: number;
  readonly arquivos: Projeto;
}

/** Tudo o que o laboratório guarda. */
export interface Guardado {
  /** Só os de quem cria. O último é o que foi mexido há menos tempo. */
  readonly arquivos: Projeto;
  /** Do descarte mais novo ao mais antigo. */
  readonly lixeira: readonly Descarte[];
}

/** A parte do caderno de uma pessoa que é do laboratório. */
export class Deposito {
  private readonly visita = sortearId();
  private lido: { de: Criacoes; guardado: Guardado } | undefined;

  constructor(private readonly mesa: Escrivaninha) {}

  /** O trabalho de quem está usando a página. */
  get atual(): Guardado {
    const de = this.mesa.caderno.criacoes;
    if (this.lido?.de !== de) this.lido = { de, guardado: ler(de) };
    return this.lido.guardado;
  }

  /** Troca o trabalho. */
  guardar(novo: Guardado): void {
    const { atual, mesa } = this;
    const { criacoes } = mesa.caderno;
    const laboratorio = { ...criacoes.laboratorio };
    // As datas dão a ordem dos arquivos, e por isso sempre crescem.
    let data = Math.max(Date.now(), ...Object.values(laboratorio).map((um) => um.data));
    for (const [caminho, texto = null] of diferenca(atual.arquivos, novo.arquivos)) {
      const versao = avancar(laboratorio[caminho]?.versao, this.visita);
      laboratorio[caminho] = { texto, versao, data: ++data };
    }
    const lixeira =
      novo.lixeira === atual.lixeira
        ? criacoes.lixeira
        : novo.lixeira.map(({ arquivos, ...um }) => ({
            ...um,
            textos: Object.fromEntries(arquivos),
          }));
    anotarCriacoes(mesa, { laboratorio, lixeira });
    this.lido = { de: mesa.caderno.criacoes, guardado: novo };
  }
}

function ler({ laboratorio, lixeira }: Criacoes): Guardado {
  const arquivos = Object.entries(laboratorio)
    .sort(([, um], [, outro]) => um.data - outro.data)
    .flatMap(([caminho, { texto }]) => (texto === null ? [] : [[caminho, texto] as const]));
  return {
    arquivos: new Map(arquivos),
    lixeira: lixeira.map(({ textos, ...um }) => ({
      ...um,
      arquivos: new Map(Object.entries(textos)),
    })),
  };
}
