import ts from 'typescript';
import type { Projeto } from '../bancada/projeto/Projeto';
import type { ErroDeTipo } from './conferirTipos';
import { caminhoDe, programaEmMemoria, semAPasta } from './programaEmMemoria';
import { Versoes, type Estado, type Versao } from './Versoes';

const versoes = new Versoes();

/**
 * O primeiro erro de cada projeto, que é o projeto `certo` com um arquivo estragado. A mensagem vai
 * para o texto do capítulo, e por isso vem do mesmo compilador que quem aprende usa.
 */
export function errosDosEnganos(
  certo: Projeto,
  estragados: readonly Projeto[],
): (ErroDeTipo | undefined)[] {
  ts.validateLocaleAndSetLanguage('pt-br', ts.sys);
  const base = versoes.de(certo);
  const intactas = new Set(base.versoes);
  const estados = estragados.map((projeto) => versoes.de(projeto));
  const suspeitas = (estado: Estado): Versao[] =>
    estado.versoes.filter((versao) => estado.ambiente !== base.ambiente || !intactas.has(versao));

  const programas = new Map<string, ts.Program>();
  return estados.map((estado) => {
    const { ambiente, globais, pacotes } = estado;
    const raizes = estados.filter((outro) => outro.ambiente === ambiente).flatMap(suspeitas);
    const programa = programas.get(ambiente) ?? programaEmMemoria([...globais, ...raizes], pacotes);
    programas.set(ambiente, programa);
    for (const versao of suspeitas(estado)) {
      const erro = primeiroErro(programa, versao);
      if (erro) return erro;
    }
    return undefined;
  });
}

/** Um erro de escrita vem antes: os de tipo seriam consequência dele. */
function primeiroErro(programa: ts.Program, versao: Versao): ErroDeTipo | undefined {
  const fonte = programa.getSourceFile(caminhoDe(versao));
  if (!fonte) throw new Error(`O TypeScript não conseguiu ler ${versao.arquivo}.`);
  const erro =
    programa.getSyntacticDiagnostics(fonte)[0] ?? programa.getSemanticDiagnostics(fonte)[0];
  return (
    erro && {
      arquivo: versao.arquivo,
      linha: fonte.getLineAndCharacterOfPosition(erro.start ?? 0).line + 1,
      mensagem: semAPasta(ts.flattenDiagnosticMessageText(erro.messageText, '\n')),
    }
  );
}
