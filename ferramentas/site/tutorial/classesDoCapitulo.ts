import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { RAIZ } from '../../sistema/arquivos';
import type { Tradutor } from '../enderecos';
import type { Capitulo } from '../../capitulos/Capitulo';
import type { Aparicao } from '../../capitulos/historiaDasClasses';

const PAPEIS = { nasce: 'Nascem aqui', muda: 'Mudam aqui', chega: 'Chegam prontas' } as const;

/** O fim da página de um capítulo: as classes dele, cada uma com o link para a sua página na API. */
export function classesDoCapitulo(
  capitulo: Capitulo,
  historia: ReadonlyMap<string, readonly Aparicao[]>,
  traduzir: Tradutor,
): string {
  const linhas = Object.entries(PAPEIS).flatMap(([papel, rotulo]) => {
    const links = [...historia]
      .filter(([, todas]) => todas.some((uma) => uma.capitulo === capitulo && uma.papel === papel))
      .map(([arquivo]) => ({ arquivo, nome: posix.basename(arquivo, '.ts') }))
      .sort((a, b) => a.nome.localeCompare(b.nome, 'pt-BR'))
      .map(({ arquivo, nome }) => {
        // Uma classe que o tutorial aposenta mais adiante não tem página.
        const pagina = existsSync(join(RAIZ, arquivo)) && traduzir(`../../../${arquivo}`);
        return pagina ? `<a href="${pagina}">${nome}</a>` : nome;
      });
    return links.length > 0 ? [`<li><strong>${rotulo}:</strong> ${links.join(', ')}.</li>`] : [];
  });
  if (linhas.length === 0) return '';
  return `<details class="classes-do-capitulo"><summary>As classes deste capítulo, na API</summary>
<p>A API mostra cada uma como fica no jogo pronto, às vezes com mais do que você escreveu até aqui.</p>
<ul>${linhas.join('')}</ul></details>`;
}
