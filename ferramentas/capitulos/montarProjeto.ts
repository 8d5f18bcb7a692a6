import { strToU8, zipSync } from 'fflate';
import { montarBagagem } from './bagagem';
import { mudar, type Projeto } from '../bancada/projeto/Projeto';
import type { CapituloSemTexto } from './Capitulo';
import type { Tutorial } from './pacoteDeCapitulos';

/** O nome da pasta que sai do zip. */
export const PASTA_DO_PROJETO = 'meu-wumboss';

/** Um projeto npm completo, com estes arquivos do jogo. Serve ao terminal e ao navegador. */
export function montarProjeto(
  { capitulos, molde }: Tutorial,
  capitulo: CapituloSemTexto,
  arquivos = capitulo.inicio,
): Projeto {
  const apoio = new Map([
    ['apoio/bagagem.json', montarBagagem(capitulos)],
    ['apoio/capitulo.txt', `${capitulo.numero}\n`],
  ]);
  // O package.json vai por último: um projeto gravado pela metade não chega a ligar.
  const pacote = new Map([['package.json', molde.get('package.json')]]);
  const semPacote = new Map([['package.json', undefined]]);
  return mudar(molde, semPacote, apoio, arquivos, capitulo.verificacoes, pacote);
}

/** O projeto em um zip, dentro de uma pasta só. */
export function compactar(projeto: Projeto): Uint8Array<ArrayBuffer> {
  const arquivos = [...projeto].map(
    ([arquivo, texto]) => [`${PASTA_DO_PROJETO}/${arquivo}`, strToU8(texto)] as const,
  );
  // Com a data fixa, os mesmos arquivos dão sempre o mesmo zip.
  return zipSync(Object.fromEntries(arquivos), { mtime: new Date(2020, 0, 1) });
}
