import { Revisao } from '../../controller/arquivos/Revisao';
import { formatoDoTabuleiro } from '../../controller/cobrinha/formatoDoTabuleiro';
import { lerMapa } from '../../controller/fliperama/Formato';
import { Cobrinha } from '../../model/cobrinha/Cobrinha';
import { FrutaComum } from '../../model/cobrinha/entidades/FrutaComum';
import { Pomar } from '../../model/cobrinha/Pomar';
import { Catalogo } from '../../model/nucleo/Catalogo';
import { Sorteio } from '../../model/nucleo/Sorteio';

export function lerTabuleiro(conteudo: string | Uint8Array) {
  const bytes = typeof conteudo === 'string' ? Buffer.from(conteudo) : conteudo;
  return lerMapa(formatoDoTabuleiro, bytes, new Revisao('teste.cobra'));
}

/** Uma partida em um tabuleiro desenhado com as linhas separadas por espaço. */
export function cobrinhaEm(
  desenho: string,
  { atravessa = false, passo = 100, frutas = [FrutaComum], semente = 'teste' } = {},
) {
  const tabuleiro = lerTabuleiro(desenho.replaceAll(' ', '\n'));
  const pomar = new Pomar(new Catalogo(frutas), new Sorteio(semente));
  return new Cobrinha({ tabuleiro, passo, atravessa }, pomar);
}
