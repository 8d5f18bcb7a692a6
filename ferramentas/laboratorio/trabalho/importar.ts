import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { lerPaleta } from '../../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../../controller/arquivos/lerSprite';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { formatoDoSubmundo } from '../../../controller/wumboss/formatoDaAventura';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { ehCaminho } from '../../bancada/projeto/caminhos';
import { MOLDES } from '../moldes/moldes';
import { lerClasses, SPRITES } from '../Criacao';
import { PALETA } from '../desenho/cores';
import { descompactar } from './descompactar';
import { separarCriacoes } from './separarCriacoes';
import { apontarLugar } from '../../../controller/fliperama/reconhecerArquivo';
import { CARTUCHOS } from '../../../src/fliperama/cartuchos';
import { cartucho } from '../../../src/wumboss/cartucho';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';

const JOGOS = [{ ...cartucho, formato: formatoDoSubmundo(carregarCatalogo) }, ...CARTUCHOS];
const CONSELHO =
  'Abra o zip que o laboratório baixou, uma classe (.ts) ou um sprite (.txt). Uma sala se salva como CSV, e se abre no editor de mapas.';

/**
 * O que há de novo em um zip, em uma classe ou em um sprite, já com os caminhos do projeto.
 * @param jogo - Os arquivos do jogo, cujo código nunca é trocado.
 * @throws Error com a mensagem para a pessoa.
 */
export function importar(nome: string, bytes: Uint8Array, jogo: Projeto): Projeto {
  const outroLugar = /\.ts$/i.test(nome)
    ? undefined
    : apontarLugar(nome, bytes, ['laboratorio', 'sprite'], JOGOS);
  if (outroLugar) throw new Error(outroLugar);
  // Por dentro, uma planilha também é um zip.
  const compactado = bytes[0] === 0x50 && bytes[1] === 0x4b && !/\.(xlsx|ods)$/i.test(nome);
  const ehZip = /\.zip$/i.test(nome) || compactado;
  const lidos = ehZip ? lerZip(nome, bytes) : [lerSolto(nome, bytes, jogo)];
  const novos = separarCriacoes(new Map(lidos), jogo);
  if (novos.size > 0) return novos;
  throw new Error(`${nome} não traz nada que o jogo já não tenha. ${CONSELHO}`);
}

function lerZip(nome: string, bytes: Uint8Array): [string, string][] {
  // Quem compacta a pasta de novo põe o nome dela na frente, e o Windows pode usar a outra barra.
  const noProjeto = (dentro: string): string =>
    dentro
      .replaceAll('\\', '/')
      .replace(/^(.*?\/)??(?=(model|controller|view|src|data|test)\/)/, '');
  const interessa = (dentro: string): boolean =>
    /\.(ts|txt|csv|json|css)$/.test(dentro) &&
    !/node_modules|capitulos/.test(dentro) &&
    ehCaminho(noProjeto(dentro));
  return [...descompactar(nome, bytes, interessa)].map(([dentro, conteudo]) => [
    noProjeto(dentro),
    emTexto(conteudo, dentro),
  ]);
}

function lerSolto(nome: string, bytes: Uint8Array, jogo: Projeto): [string, string] {
  const texto = emTexto(bytes, nome);
  // O navegador numera o que é baixado duas vezes: "Morcego (1).ts".
  const limpo = nome.replace(/ ?\(\d+\)(?=\.)/, '');
  const [criacao] = lerClasses(limpo, texto);
  let caminho = '';
  if (/\.txt$/i.test(limpo)) {
    lerSprite(texto, nome, lerPaleta(jogo.get(PALETA) ?? '', PALETA));
    caminho = SPRITES + limpo.toLowerCase();
  } else if (limpo.endsWith('.ts') && criacao?.classe) {
    caminho = MOLDES[criacao.tipo].pasta + limpo;
  }
  if (!ehCaminho(caminho))
    throw new Error(`Não achei uma entidade nem uma ação em ${nome}. ${CONSELHO}`);
  return [caminho, texto];
}

function emTexto(bytes: Uint8Array, nome: string): string {
  return decodificarTexto(bytes, nome, CONSELHO, MAIOR_ARQUIVO.laboratorio).replace(/\r\n?/g, '\n');
}
