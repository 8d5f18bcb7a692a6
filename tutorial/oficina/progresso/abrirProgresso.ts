import { ARQUIVO_DOS_CAPITULOS, desempacotar, VARIAVEL } from '../../montagem/pacoteDeCapitulos';
import { Armario } from './Armario';
import type { Caderno } from './Caderno';
import { carregarScript } from './carregarScript';
import { escolherGaveta } from './escolherGaveta';
import { ProgressoGuardado } from './ProgressoGuardado';
import type { Progresso } from './tipos';
import { baseDoSite } from './versao1/base';

/**
 * Carrega os capítulos e o progresso de quem está usando o navegador.
 * @param tutorial - O endereço da pasta `tutorial/`, terminado em barra.
 * @throws Error se os capítulos não carregam. Um armazenamento que falha só gera um aviso.
 */
export async function abrirProgresso(tutorial: string): Promise<Progresso> {
  let guardar = (): void => {};
  const [pacote, { gaveta, imediata }] = await Promise.all([
    carregarScript(tutorial + ARQUIVO_DOS_CAPITULOS, VARIAVEL),
    escolherGaveta(tutorial, () => guardar()),
  ]);
  const progresso = await ProgressoGuardado.carregar(
    desempacotar(pacote),
    gaveta,
    baseDoSite(tutorial),
  );
  guardar = () => void progresso.guardar();

  // Uma página que volta pelo botão Voltar estava congelada, e não soube das outras.
  addEventListener('pageshow', guardar);
  document.addEventListener('visibilitychange', guardar);
  addEventListener('beforeunload', (evento) => {
    guardar();
    const daTempo = imediata && !progresso.avisos.some(({ urgente }) => urgente);
    if (progresso.emRisco && !daTempo) evento.preventDefault();
  });
  return progresso;
}

/** Só lê o caderno de quem tem a vez, sem carregar os capítulos. */
export async function lerSituacao(tutorial: string): Promise<Caderno> {
  const { gaveta } = await escolherGaveta(tutorial, () => {});
  const armario = new Armario(
    { ler: () => gaveta.ler(), trocar: async () => 'bloqueado' },
    baseDoSite(tutorial),
  );
  await armario.sincronizar();
  return armario.ficheiro.caderno;
}
