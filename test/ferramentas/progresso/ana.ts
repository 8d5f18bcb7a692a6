import { Navegador, type Aba } from './apoio';
import { PEQUENO } from './pequeno';

export const A = 'src/a.ts';

export const textoDe = (aba: Aba, numero = 1) => aba.abrir(numero).arquivos.get(A);

/** O arquivo de progresso de uma aba, já lido. */
export const arquivoDe = (aba: Aba) => aba.fichario.ler(aba.exportar().conteudo as string);

/** Um navegador em que a Ana já começou o primeiro capítulo. */
export async function comAna() {
  const navegador = new Navegador(PEQUENO);
  const aba = await navegador.aba();
  aba.renomear('  Ana ');
  aba.abrir(1).escrever(A, 'da Ana');
  await aba.guardar();
  return { navegador, aba };
}
