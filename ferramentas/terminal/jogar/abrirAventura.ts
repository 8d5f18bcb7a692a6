import { statSync } from 'node:fs';
import { citar } from '../../../controller/palavras';
import { listarAventuras } from '../../../controller/wumboss/AventuraPronta';
import { formatoDaAventura } from '../../../controller/wumboss/formatoDaAventura';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Aventura } from '../../../model/wumboss/Aventura';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Terminal } from '../../../src/cli/Terminal';
import { AVENTURAS } from '../../../src/wumboss/aventuras';
import { tentar } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { abrirMapa } from './abrirMapa';

/** A aventura de `--aventura`: a de um arquivo ou, se não há um com esse nome, uma das do jogo. */
export function abrirAventura(
  nome: string,
  catalogo: Catalogo<Peca>,
  terminal: Terminal,
  prontas = AVENTURAS,
): Aventura {
  const noDisco = tentar(`ler "${nome}"`, () => statSync(nome, { throwIfNoEntry: false }));
  const pronta = prontas.find((uma) => uma.atendePor(nome));
  if (pronta && !noDisco?.isFile()) return pronta.abrir(catalogo);
  if (!noDisco && !/[./\\]/.test(nome)) {
    const causa = `Não há arquivo nem aventura com o nome ${citar(nome)}.`;
    throw new ErroDoSistema(`${causa} ${listarAventuras(prontas)}`);
  }
  const formato = formatoDaAventura(() => catalogo);
  return abrirMapa(formato, nome, terminal).mapa;
}
