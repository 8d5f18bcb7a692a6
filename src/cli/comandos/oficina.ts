import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { criarArquivos } from '../criarArquivos';
import { tentar } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { lerInteiro } from '../lerPedido';
import { conferirSite } from '../site/conferirSite';
import type { Subcomando } from '../Subcomando';
import { escrever } from '../Terminal';

const PROJETO = 'meu-wumboss';

/** `wumboss oficina PASTA`. O projeto é o mesmo que a página do capítulo oferece em zip. */
export const subcomando: Subcomando = {
  nome: 'oficina',
  descricao: 'cria um projeto parado no começo de um capítulo do tutorial',
  argumentos: ['PASTA'],
  opcoes: { capitulo: { valor: 'N', descricao: 'de que capítulo partir (padrão: 0)' } },
  exemplos: ['wumboss oficina meu-jogo', 'wumboss oficina meu-jogo --capitulo 9'],

  executar(pedido, terminal) {
    const [pasta = ''] = pedido.argumentos;
    if (pasta === '') throw new ErroDeOpcao('O nome da pasta está vazio.');
    const zips = acharZips(join(conferirSite(terminal.site), 'tutorial'));
    const numero = lerInteiro(pedido, 'capitulo', 0, Math.max(...zips.keys())) ?? 0;
    const zip = zips.get(numero);
    if (!zip) throw new ErroDeOpcao(`O capítulo ${numero} não tem projeto.`);

    tentar(`criar o projeto em "${pasta}"`, () => {
      const arquivos = Object.entries(unzipSync(readFileSync(zip)));
      criarArquivos(
        pasta,
        new Map(arquivos.map(([nome, dados]) => [nome.slice(PROJETO.length + 1), dados])),
      );
    });
    escrever(terminal.saida, `O projeto está em "${pasta}", no começo do capítulo ${numero}.`);
    escrever(terminal.saida, 'Abra essa pasta no editor e, no terminal dela, rode: npm start');
    return 0;
  },
};

/** O zip de cada capítulo, pelo número dele. */
function acharZips(tutorial: string): Map<number, string> {
  const zips = (existsSync(tutorial) ? readdirSync(tutorial) : [])
    .map((nome) => [parseInt(nome, 10), join(tutorial, nome, `${PROJETO}.zip`)] as const)
    .filter(([, zip]) => existsSync(zip));
  if (zips.length === 0)
    throw new ErroDoSistema('O site está sem o tutorial. Rode "npm run build".');
  return new Map(zips);
}
