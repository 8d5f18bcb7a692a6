import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { lerBlocos } from '../../ferramentas/capitulos/blocos';
import { apagar, gravar, ler, RAIZ } from '../../ferramentas/sistema/arquivos';

/** Tudo o que os blocos `ts arquivo=…` destas páginas exportam. */
export async function classesDoManual(...paginas: string[]) {
  const pasta = mkdtempSync(join(tmpdir(), 'wumboss-receitas-'));
  const classes = [];
  for (const { arquivo, conteudo } of paginas.flatMap((pagina) => lerBlocos(ler(RAIZ, pagina)))) {
    const dePerto = (caminho) => JSON.stringify(join(RAIZ, posix.dirname(arquivo), caminho));
    gravar(
      join(pasta, arquivo),
      conteudo.replace(/'(\.\..+)'/g, (_, caminho) => dePerto(caminho)),
    );
    classes.push(...Object.values(await import(join(pasta, arquivo))));
  }
  apagar(pasta);
  return classes;
}
