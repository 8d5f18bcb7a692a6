import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { montarProjeto } from '../../capitulos/montarProjeto';
import { ARQUIVO_DOS_CAPITULOS, lerPacote } from '../../capitulos/pacoteDeCapitulos';
import type { Tutorial } from '../../capitulos/pacoteDeCapitulos';
import { criarArquivos } from '../criarArquivos';
import { tentar } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { lerInteiro } from '../lerPedido';
import { conferirSite } from '../site/conferirSite';
import type { Subcomando } from '../../../src/cli/Subcomando';
import { escrever } from '../../../src/cli/Terminal';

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
    const tutorial = lerTutorial(conferirSite(terminal.site));
    const numeros = tutorial.capitulos.map(({ numero }) => numero);
    const numero = lerInteiro(pedido, 'capitulo', 0, Math.max(...numeros)) ?? 0;
    const capitulo = tutorial.capitulos[numeros.indexOf(numero)];
    if (!capitulo) throw new ErroDeOpcao(`O capítulo ${numero} não tem projeto.`);

    const arquivos = [...montarProjeto(tutorial, capitulo)].map(
      ([nome, texto]) => [nome, Buffer.from(texto)] as const,
    );
    tentar(`criar o projeto em "${pasta}"`, () => criarArquivos(pasta, new Map(arquivos)));
    escrever(terminal.saida, `O projeto está em "${pasta}", no começo do capítulo ${numero}.`);
    escrever(terminal.saida, 'Abra essa pasta no editor e, no terminal dela, rode: npm start');
    return 0;
  },
};

function lerTutorial(site: string): Tutorial {
  const pacote = join(site, 'tutorial', ARQUIVO_DOS_CAPITULOS);
  if (!existsSync(pacote))
    throw new ErroDoSistema('O site está sem o tutorial. Rode "npm run build".');
  return lerPacote(readFileSync(pacote, 'utf8'));
}
