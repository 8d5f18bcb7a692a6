import { parseAst, type ESTree } from 'vite';

type Instrucao = ESTree.Program['body'][number];

/**
 * Tira de um módulo já empacotado o que as exportações usadas não alcançam. O Vite faria isso
 * sozinho, mas ele nunca descarta uma classe seguida de uma linha como `Classe.campo = 1`.
 *
 * @param usadas - As exportações que ficam. Nomes que o módulo não exporta são ignorados.
 * @param trocas - Para cada classe a trocar, o código que entra no lugar dela.
 * @throws Error se uma classe a trocar não existe no módulo.
 */
export function podar(
  codigo: string,
  usadas: ReadonlySet<string>,
  trocas: ReadonlyMap<string, string> = new Map(),
): string {
  const instrucoes = parseAst(codigo).body;
  const pendentes = new Set(trocas.keys());
  const trechos = instrucoes.flatMap((instrucao) => {
    const dono = donoDe(instrucao);
    if (instrucao.type === 'ExportNamedDeclaration' && !instrucao.declaration) {
      const ficam = instrucao.specifiers.filter(({ exported }) => usadas.has(nomeDe(exported)));
      const lista = ficam.map(({ start, end }) => codigo.slice(start, end));
      return { dono, texto: `export { ${lista.join(', ')} };`, cita: nomesEm(ficam) };
    }
    if (dono === undefined || !trocas.has(dono)) {
      return {
        dono,
        texto: codigo.slice(instrucao.start, instrucao.end),
        cita: nomesEm(instrucao),
      };
    }
    // A troca entra no lugar da declaração, e os campos estáticos da classe antiga somem com ela.
    if (!pendentes.delete(dono)) return [];
    const texto = `var ${dono} = ${trocas.get(dono)};`;
    return { dono, texto, cita: nomesEm(parseAst(texto)) };
  });
  if (pendentes.size > 0) {
    throw new Error(`Não achei o que trocar: ${[...pendentes].join(', ')}.`);
  }

  // Percorrer um Set visita também o que entra nele no caminho.
  const vivos = new Set<string | undefined>([undefined]);
  for (const vivo of vivos) {
    for (const { dono, cita } of trechos) if (dono === vivo) cita.forEach((n) => vivos.add(n));
  }
  return trechos.flatMap(({ dono, texto }) => (vivos.has(dono) ? texto : [])).join('\n');
}

/** O nome que a instrução declara ou completa. Uma instrução sem dono fica sempre. */
function donoDe(instrucao: Instrucao): string | undefined {
  switch (instrucao.type) {
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return instrucao.id?.name;
    case 'VariableDeclaration': {
      const [unica, outra] = instrucao.declarations;
      return !outra && unica?.id.type === 'Identifier' ? unica.id.name : undefined;
    }
    case 'ExpressionStatement': {
      if (instrucao.expression.type !== 'AssignmentExpression') return undefined;
      let alvo: ESTree.Node = instrucao.expression.left;
      while (alvo.type === 'MemberExpression') alvo = alvo.object;
      return alvo.type === 'Identifier' ? alvo.name : undefined;
    }
    default:
      return undefined;
  }
}

function nomeDe(exportado: ESTree.ModuleExportName): string {
  return exportado.type === 'Identifier' ? exportado.name : exportado.value;
}

/** Todos os identificadores de um trecho, menos os que vêm depois de um ponto. */
function nomesEm(no: unknown, nomes = new Set<string>()): Set<string> {
  if (typeof no !== 'object' || no === null) return nomes;
  const campos = no as Record<string, unknown>;
  if (campos.type === 'Identifier') return nomes.add(String(campos.name));
  if (campos.type === 'MemberExpression' && !campos.computed) return nomesEm(campos.object, nomes);
  for (const filho of Object.values(campos)) nomesEm(filho, nomes);
  return nomes;
}
