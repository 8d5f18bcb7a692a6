import { Transform } from 'node:stream';
import { MAIOR_TEXTO } from '../../../controller/arquivos/limites';
import { ErroDoSistema } from '../ErroDoSistema';

const SEM_FIM = `A entrada tem uma linha de mais de ${MAIOR_TEXTO.linha.toLocaleString('pt-BR')} caracteres. Mande um comando em cada linha.`;

/**
 * Prepara os comandos que vêm de um arquivo ou de outro programa. De cada linha, só deixa passar um
 * caractere além do limite: basta para recusá-la, sem guardar o resto na memória.
 */
export function limitarLinhas(): Transform {
  let decodificador: TextDecoder | undefined;
  let comprimento = 0;

  const cortar = (trecho: string): string => {
    if (trecho === '\r' || trecho === '\n') {
      comprimento = 0;
      return trecho;
    }
    const vaga = Math.max(0, MAIOR_TEXTO.comando + 1 - comprimento);
    comprimento += trecho.length;
    return trecho.slice(0, vaga);
  };

  return new Transform({
    transform(bytes: Buffer, _, entregar) {
      decodificador ??= new TextDecoder(codificacaoDe(bytes));
      const texto = decodificador
        .decode(bytes, { stream: true })
        .replace(/[\r\n]|[^\r\n]+/g, cortar);
      entregar(comprimento > MAIOR_TEXTO.linha ? new ErroDoSistema(SEM_FIM) : null, texto);
    },
  });
}

/** O Bloco de Notas e o `>` do PowerShell gravam em UTF-16, com uma marca no começo. */
function codificacaoDe([primeiro]: Buffer): string {
  if (primeiro === 0xff) return 'utf-16le';
  return primeiro === 0xfe ? 'utf-16be' : 'utf-8';
}
