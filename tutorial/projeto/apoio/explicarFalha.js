import { haTrocaPelaMetade, ProjetoOcupado } from './troca.js';

const CHEIO = 'o disco está cheio. Libere espaço (as pastas antigas de copias/ podem sair)';
const TRANCADO =
  'o sistema não deixou. Feche os programas que usam a pasta, veja se pode gravar nela';
const NO_CAMINHO = 'há um arquivo no lugar de uma pasta, ou o contrário. Mude o nome dele';

/** @type {Record<string, string>} */
const CAUSAS = {
  ...{ ENOSPC: CHEIO, EDQUOT: CHEIO, EFBIG: CHEIO },
  ...{ EACCES: TRANCADO, EPERM: TRANCADO, EBUSY: TRANCADO, EROFS: TRANCADO },
  ...{ EEXIST: NO_CAMINHO, ENOTDIR: NO_CAMINHO, EISDIR: NO_CAMINHO },
};

/**
 * O que dizer quando uma troca de arquivos não deu certo.
 * @param {unknown} erro
 */
export function explicarFalha(erro) {
  if (erro instanceof ProjetoOcupado) {
    return 'Outro terminal está trocando arquivos deste projeto. Espere um pouco e tente de novo.';
  }
  const { code = '', message, ...resto } = /** @type {Error & Record<string, string>} */ (erro);
  const lugar = [resto.path, resto.dest].find(
    (caminho) => caminho && !caminho.startsWith('.troca-'),
  );
  const causa = CAUSAS[code] ?? `o sistema respondeu "${message}". Confira o disco`;
  return [
    `Não consegui trocar ${lugar ?? 'os arquivos'}: ${causa} e tente de novo.`,
    haTrocaPelaMetade()
      ? 'Nada se perdeu: o próximo comando devolve o projeto ao que era. Não apague a pasta .troca-….'
      : 'O seu projeto continua como estava.',
  ].join('\n');
}
