import { posix } from 'node:path';
import type { Projeto } from '../bancada/projeto/Projeto';
import type { Capitulo } from './Capitulo';

/** O que acontece a uma classe em um capítulo: é escrita, vem pronta ou é alterada. */
export interface Aparicao {
  readonly capitulo: Capitulo;
  readonly papel: 'nasce' | 'chega' | 'muda';
}

/**
 * Os capítulos de cada classe e de cada interface, pelo último arquivo em que ela morou. Quem muda
 * de pasta leva a sua história junto.
 */
export function historiaDasClasses(capitulos: readonly Capitulo[]): Map<string, Aparicao[]> {
  const historia = new Map<string, Aparicao[]>();
  let anterior: Projeto = new Map();
  for (const capitulo of capitulos) {
    const { passos, fornecidos, inicio, fim } = capitulo;
    const escritos = new Set(passos.flatMap(({ mudancas }) => [...mudancas.keys()]));
    const prontos = [fornecidos, ...passos.map((passo) => passo.fornecidos)];

    for (const [arquivo, codigo] of fim) {
      const escrito = escritos.has(arquivo);
      const pronto = prontos.some((arquivos) => arquivos.has(arquivo));
      if (!(escrito || pronto) || !temClasseComONome(arquivo, codigo)) continue;

      const antigo = historia.has(arquivo) ? arquivo : enderecoAntigo(arquivo, anterior, fim);
      const passado = historia.get(antigo) ?? [];
      historia.delete(antigo);
      historia.set(arquivo, passado);

      const antes = inicio.get(arquivo) ?? anterior.get(antigo) ?? '';
      if (passado.length === 0 && (pronto || !antes)) {
        passado.push({ capitulo, papel: escrito ? 'nasce' : 'chega' });
      } else if (escrito && semImportacoes(antes) !== semImportacoes(codigo)) {
        passado.push({ capitulo, papel: 'muda' });
      }
    }
    anterior = fim;
  }
  return historia;
}

function temClasseComONome(arquivo: string, codigo: string): boolean {
  const declaradas = codigo.matchAll(/^export (?:abstract )?(?:class|interface) (\w+)/gm);
  return [...declaradas].some(([, nome]) => arquivo.endsWith(`/${nome}.ts`));
}

/** Um arquivo com o mesmo nome, que sumiu neste capítulo. */
function enderecoAntigo(arquivo: string, antes: Projeto, depois: Projeto): string {
  const nome = `/${posix.basename(arquivo)}`;
  return [...antes.keys()].find((outro) => outro.endsWith(nome) && !depois.has(outro)) ?? arquivo;
}

function semImportacoes(codigo: string): string {
  return codigo.replace(/^import [^;]+;\n+/gm, '');
}
