// De quem é um arquivo de progresso, e o que acontece quando a dona o abre.
import type { Armario } from './Armario';
import { estaEmBranco, type Caderno } from '../caderno/Caderno';
import type { Etiqueta } from '../gaveta/Gaveta';
import { juntarTudo, type Juntado } from '../juncao/juntarTudo';
import { mesmoNome } from '../caderno/nomes';

/**
 * Diz se dois progressos são, sem dúvida, da mesma pessoa. O nome não basta, pois há xarás; nem o
 * `id`, pois quem começa pelo arquivo de outra pessoa o herda.
 */
export function ehAMesma(pessoa: Pick<Etiqueta, 'caderno' | 'nome'>, arquivo: Caderno): boolean {
  return pessoa.caderno === arquivo.id && mesmoNome(pessoa.nome, arquivo.nome);
}

/** Diz se o arquivo é de quem está usando a aba, e pode entrar sem pergunta nenhuma. */
export function ehDeQuemUsa({ pessoa, caderno }: Armario, arquivo: Caderno): boolean {
  if (pessoa === undefined || estaEmBranco(caderno)) return false;
  return ehAMesma({ caderno: caderno.id, nome: caderno.nome }, arquivo);
}

/** As pessoas deste navegador de quem o arquivo pode ser, a começar pelas mais prováveis. */
export function donasPossiveis({ fichario, pessoa }: Armario, arquivo: Caderno): Etiqueta[] {
  const pode = ({ id, caderno, nome }: Etiqueta): boolean => {
    if (caderno === arquivo.id) return true;
    return nome && arquivo.nome ? mesmoNome(nome, arquivo.nome) : id === pessoa;
  };
  const certeza = (uma: Etiqueta): number => Number(ehAMesma(uma, arquivo));
  return fichario.pessoas.filter(pode).sort((uma, outra) => certeza(outra) - certeza(uma));
}

/** Junta um arquivo ao caderno de quem usa a aba, e devolve também o jeito de desfazer isso. */
export async function juntarArquivo(
  armario: Armario,
  arquivo: Caderno,
): Promise<Juntado & { desfazer(): void }> {
  await armario.guardar();
  const antes = armario.caderno;
  const juntado = juntarTudo(antes, arquivo, 'arquivo');
  // Dois começos da mesma pessoa ficam com o mesmo id, em qualquer computador que os junte.
  const id = antes.id < arquivo.id ? antes.id : arquivo.id;
  const depois = id === antes.id ? juntado.caderno : { ...juntado.caderno, id };
  if (depois !== antes) armario.anotar(depois, 'pessoa');
  await armario.guardar();
  return { ...juntado, desfazer: () => armario.anotar(antes, 'pessoa') };
}
