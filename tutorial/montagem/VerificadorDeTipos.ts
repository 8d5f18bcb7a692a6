import ts from 'typescript';
import type { Projeto } from './Capitulo';
import { caminhoDe, programaEmMemoria, semAPasta } from './programaEmMemoria';
import { Versoes, type Estado, type Versao } from './Versoes';

/** Um erro do compilador, com a mensagem em português. */
export interface ErroDeTipo {
  readonly arquivo: string;
  readonly linha: number;
  readonly mensagem: string;
}

interface Laudo {
  readonly deEscrita: readonly ErroDeTipo[];
  readonly deTipo: readonly ErroDeTipo[];
}

/** Com quantas versões um programa para de crescer, para caber na memória de qualquer máquina. */
const LOTE = 1500;

/**
 * Confere muitos estados do projeto de uma vez. Cada versão de um arquivo é conferida uma vez só, e
 * todas no mesmo programa: criar um por estado faria o compilador reaprender o DOM e o Excalibur.
 */
export class VerificadorDeTipos {
  private readonly versoes = new Versoes();
  private readonly laudos = new Map<string, Laudo>();

  constructor() {
    ts.validateLocaleAndSetLanguage('pt-br', ts.sys);
  }

  /** Os erros de cada projeto. Se há erros de escrita, só eles: os outros seriam consequência. */
  errosDeCada(projetos: readonly Projeto[]): ErroDeTipo[][] {
    return this.conferir(projetos.map((projeto) => this.versoes.de(projeto)));
  }

  /** Como {@link errosDeCada}, mas só nos arquivos afetados pelo que cada projeto mudou na `base`. */
  errosNovos(base: Projeto, projetos: readonly Projeto[]): ErroDeTipo[][] {
    const daBase = this.versoes.de(base);
    const antigas = new Set(daBase.versoes);
    const estados = projetos.map((projeto) => {
      const estado = this.versoes.de(projeto);
      if (ambienteDe(estado) !== ambienteDe(daBase)) return estado;
      return { ...estado, versoes: estado.versoes.filter((versao) => !antigas.has(versao)) };
    });
    return this.conferir(estados);
  }

  private conferir(estados: readonly Estado[]): ErroDeTipo[][] {
    return estados.map((estado) => {
      const ambiente = ambienteDe(estado);
      const chave = ({ numero }: Versao): string => `${numero} ${ambiente}`;
      const falta = (versao: Versao): boolean => !this.laudos.has(chave(versao));
      if (estado.versoes.some(falta)) {
        const novas = new Set(estado.versoes.filter(falta));
        for (const outro of estados.filter((um) => ambienteDe(um) === ambiente)) {
          if (novas.size < LOTE) outro.versoes.filter(falta).forEach((versao) => novas.add(versao));
        }
        const programa = programaEmMemoria([...estado.globais, ...novas], estado.pacotes);
        for (const versao of novas) this.laudos.set(chave(versao), examinar(programa, versao));
      }
      const laudos = estado.versoes.flatMap((versao) => this.laudos.get(chave(versao)) ?? []);
      const deEscrita = laudos.flatMap((laudo) => laudo.deEscrita);
      return deEscrita.length > 0 ? deEscrita : laudos.flatMap((laudo) => laudo.deTipo);
    });
  }
}

/** Só dividem um programa, ou um laudo, os estados que têm os mesmos nomes globais. */
function ambienteDe({ globais, pacotes }: Estado): string {
  return [...globais.map(({ numero }) => numero), ...pacotes].join();
}

function examinar(programa: ts.Program, versao: Versao): Laudo {
  const fonte = programa.getSourceFile(caminhoDe(versao));
  if (!fonte) throw new Error(`O TypeScript não conseguiu ler ${versao.arquivo}.`);
  const traduzir = ({ start = 0, messageText }: ts.Diagnostic): ErroDeTipo => ({
    arquivo: versao.arquivo,
    linha: fonte.getLineAndCharacterOfPosition(start).line + 1,
    mensagem: semAPasta(ts.flattenDiagnosticMessageText(messageText, '\n')),
  });
  return {
    deEscrita: programa.getSyntacticDiagnostics(fonte).map(traduzir),
    deTipo: programa.getSemanticDiagnostics(fonte).map(traduzir),
  };
}
