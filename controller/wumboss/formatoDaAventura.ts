import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Aventura } from '../../model/wumboss/Aventura';
import type { Peca } from '../../model/wumboss/Peca';
import { Adiado } from '../Adiado';
import * as leitor from '../arquivos/aventura/conferirAventura';
import { pareceAventura } from '../arquivos/aventura/pareceAventura';
import type { Formato } from '../fliperama/Formato';
import { ehAventura, type MapaDoSubmundo } from './ajustes';
import { formatoDaSala } from './formatoDaSala';

const LEITOR = new Adiado(leitor);

/** O arquivo de uma aventura. O catálogo só é pedido na hora de ler um. */
export function formatoDaAventura(catalogo: () => Catalogo<Peca>): Formato<Aventura> {
  return {
    nome: 'aventura',
    extensoes: ['.txt'],
    ler: (texto, revisao) => LEITOR.agora.conferirAventura(texto, catalogo(), revisao),
    linhas: ({ salas }) => salas.flatMap(({ linhas }) => linhas),
    reconhece: pareceAventura,
    inconfundivel: true,
  };
}

/** Uma sala ou uma aventura: é pelo conteúdo que se sabe qual das duas. */
export function formatoDoSubmundo(catalogo: () => Catalogo<Peca>): Formato<MapaDoSubmundo> {
  const [sala, aventura] = [formatoDaSala(catalogo), formatoDaAventura(catalogo)];
  return {
    ...sala,
    ler: (texto, revisao) =>
      (pareceAventura(texto, revisao.arquivo) ? aventura : sala).ler(texto, revisao),
    linhas: (mapa) => (ehAventura(mapa) ? aventura.linhas(mapa) : sala.linhas(mapa)),
    reconhece: (texto) => sala.reconhece(texto) || aventura.reconhece(texto),
  };
}
