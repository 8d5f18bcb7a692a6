import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { textoDoMapa } from '../../../controller/arquivos/textoDoMapa';
import { listar } from '../../sistema/arquivos';

/** A terminação que o jogo procura em cada pasta de `data/`. */
const TERMINACOES = new Map([
  ['salas', '.csv'],
  ['aventuras', '.txt'],
  ['cenarios', '.txt'],
  ['pacgo', '.txt'],
  ['cobrinha', '.cobra'],
  ['ervas', '.ber'],
  ['sprites', '.txt'],
]);
/** O que o sistema, ou uma planilha aberta, deixa em uma pasta sem ninguém pedir. */
const DO_SISTEMA = /\/([.~]|desktop\.ini$)/;

/**
 * Confere a pasta `data/` de um projeto, e devolve um aviso para cada arquivo que o jogo nem vai abrir.
 * @throws ErroDeArquivo se um dos que ele abre não é texto, como uma planilha que só mudou de nome.
 */
export function conferirDados(raiz: string): string[] {
  return listar(join(raiz, 'data')).flatMap((arquivo) => {
    const certa = TERMINACOES.get(arquivo.split('/')[0] ?? '');
    if (!certa || DO_SISTEMA.test(arquivo)) return [];
    if (extname(arquivo) === certa) {
      textoDoMapa(readFileSync(join(raiz, 'data', arquivo)), new Revisao(`data/${arquivo}`));
      return [];
    }
    return (
      `data/${arquivo} fica fora do jogo: nessa pasta, o nome tem de terminar em ${certa}. ` +
      'Se é uma planilha, use antes Arquivo > Salvar como e escolha o tipo CSV.'
    );
  });
}
