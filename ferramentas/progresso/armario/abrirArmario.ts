import { Armario } from './Armario';
import { bilhetesEm, type Bilhetes } from '../gaveta/bilhetes';
import { escolherGaveta } from '../gaveta/escolherGaveta';
import type { Gaveta } from '../gaveta/Gaveta';
import { baseDoSite, type BuscarBase } from '../formato/versao1/base';
import { migrarCriacoes, migrarPessoas } from './versao1/migrarNavegador';

/**
 * Abre o progresso de quem está usando esta aba, e o mantém em dia enquanto a página viver. Um
 * armazenamento que falha só gera um aviso.
 * @param tutorial - O endereço da pasta `tutorial/`, terminado em barra.
 */
export async function abrirArmario(tutorial: string): Promise<Armario> {
  let aoMudar = (): void => {};
  const gaveta = await escolherGaveta(tutorial, () => aoMudar());
  const daPagina = bilhetesEm((mural) => window[mural]);
  const armario = await destrancar(gaveta, baseDoSite(tutorial), daPagina);
  const guardar = (aoMudar = () => void armario.guardar());

  const voltar = async (): Promise<void> => {
    await armario.fichario.recuperarDiarios();
    await armario.seguirAba();
  };
  // Uma página que volta pelo botão Voltar estava congelada, e não soube das outras.
  addEventListener('pageshow', ({ persisted }) => persisted && void voltar());
  addEventListener('focus', () => void armario.vez.retomar());
  addEventListener('blur', guardar);
  document.addEventListener('visibilitychange', () =>
    document.hidden ? guardar() : void armario.fichario.recuperarDiarios().then(guardar),
  );
  addEventListener('beforeunload', (evento) => {
    guardar();
    if (!armario.emRisco) return;
    evento.preventDefault();
    // Antes do Chrome 119, só isto faz o navegador perguntar.
    evento.returnValue = true;
  });
  return armario;
}

/** Um armário com tudo o que as visitas anteriores deixaram: a versão 1, os diários e a pessoa. */
export async function destrancar(
  gaveta: Gaveta,
  base: BuscarBase,
  daPagina: Bilhetes,
): Promise<Armario> {
  const armario = new Armario(gaveta, base);
  await armario.fichario.recuperarDiarios();
  const migrou = await migrarPessoas(armario);
  await armario.seguirAba();
  if (migrou) await migrarCriacoes(armario, daPagina);
  return armario;
}
