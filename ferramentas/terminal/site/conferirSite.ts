import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { ErroDoSistema } from '../ErroDoSistema';

/** O caminho verdadeiro da pasta do site. Se ele não foi construído, lança `ErroDoSistema`. */
export function conferirSite(site: string): string {
  if (existsSync(site)) return realpathSync(site);
  throw new ErroDoSistema(`Não achei o site em "${site}". Construa-o com "npm run build".`);
}

/** Diz se um caminho é o da pasta, ou o de algo dentro dela. */
export function ficaDentro(caminho: string, pasta: string): boolean {
  const trajeto = relative(pasta, caminho);
  return trajeto.split(sep)[0] !== '..' && !isAbsolute(trajeto);
}
