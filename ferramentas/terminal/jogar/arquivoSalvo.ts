import type { Container } from 'inversify';
import { mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ErroDoJogo } from '../../../model/nucleo/erros/ErroDoJogo';
import { abrirJogoSalvo, type JogoAberto } from '../../../src/wumboss/jogoSalvo';
import { ensaiarGravacao, gravarDeUmaVez, lerBytes } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { apontarArquivo } from '../apontarArquivo';

const CONSELHO = 'Não é um jogo salvo. Se é uma sala, salve-a como CSV e abra-a com --mapa.';

/** Abre o arquivo de `--carregar`. */
export function carregarArquivo(arquivo: string, raiz: Container): JogoAberto {
  return abrir(arquivo, raiz, `Não dá para carregar "${arquivo}".`);
}

/**
 * Lança um erro se o arquivo de `--salvar` não pode ser gravado, ou guarda algo que não seja um
 * jogo salvo em ordem. Diz se já há um jogo nele.
 */
export function conferirDestino(arquivo: string, raiz: Container): boolean {
  ensaiarGravacao(arquivo);
  const ocupado = Boolean(statSync(arquivo, { throwIfNoEntry: false })?.size);
  if (ocupado) abrir(arquivo, raiz, `Não vou gravar por cima de "${arquivo}": use outro nome.`);
  return ocupado;
}

/** Grava o jogo. Se o destino deixou de servir durante a partida, guarda-o em outro lugar. */
export function salvarArquivo(arquivo: string, texto: string, raiz: Container): void {
  try {
    conferirDestino(arquivo, raiz);
    gravarDeUmaVez(arquivo, texto);
  } catch (erro) {
    if (!(erro instanceof ErroDoJogo)) throw erro;
    throw new ErroDoSistema(`${erro.message}\n${socorrer(texto)}`);
  }
}

function socorrer(texto: string): string {
  try {
    const copia = join(mkdtempSync(join(tmpdir(), 'wumboss-')), 'partida.json');
    gravarDeUmaVez(copia, texto);
    return `Para a partida não se perder, ela foi salva em "${copia}".`;
  } catch {
    return 'A partida também não pôde ser salva na pasta temporária.';
  }
}

function abrir(arquivo: string, raiz: Container, recusa: string): JogoAberto {
  const bytes = lerBytes(arquivo, MAIOR_ARQUIVO.jogoSalvo);
  try {
    return abrirJogoSalvo(
      raiz,
      decodificarTexto(bytes, arquivo, CONSELHO, MAIOR_ARQUIVO.jogoSalvo),
    );
  } catch (erro) {
    if (!(erro instanceof ErroDoJogo)) throw erro;
    const causa = erro instanceof ErroDeArquivo ? erro.problemas[0]?.mensagem : erro.message;
    throw new ErroDoSistema(
      `${recusa}\n${apontarArquivo(arquivo, bytes, 'jogoSalvo') ?? causa}\nO arquivo ficou como estava.`,
    );
  }
}
