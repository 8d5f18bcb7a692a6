import * as v from 'valibot';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { danificado, ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { Peca } from '../../../model/wumboss/Peca';
import { conferirRetrato } from '../../../model/wumboss/retratos/conferirRetrato';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import { LIMITES_DO_JOGO_SALVO as LIMITES } from '../../arquivos/limites';
import { citar } from '../../palavras';
import { jogoSalvo } from './esquemas';
import { FORMATO, VERSAO, type JogoSalvo } from './JogoSalvo';
import { migrar, ordensDaVersao1 } from './migracoes';
import { seloConfere } from './selo';

/**
 * Lê e confere o texto de um jogo salvo, ou lança um `ErroDeSalvamento` que diz o que há com ele.
 *
 * @param texto - O conteúdo do arquivo.
 * @param catalogo - As entidades que existem hoje.
 * @param preparar - Chamada antes de as entidades serem criadas, se o arquivo tem a forma certa.
 */
export function lerJogoSalvo(
  texto: string,
  catalogo: Catalogo<Peca>,
  preparar?: (salvo: JogoSalvo) => void,
): JogoSalvo {
  limitar(texto.length, LIMITES.caracteres, 'caracteres');
  const dados = lerJson(texto);
  const { versao } = dados;
  if (typeof versao !== 'number' || !Number.isInteger(versao) || versao < 1) {
    throw danificado('falta o número da versão');
  }
  if (versao > VERSAO) throw maisNovo(versao, VERSAO);
  limitar(contarNiveis(dados), LIMITES.niveis, 'níveis de listas e objetos');

  const leitura = v.safeParse(jogoSalvo, migrar(dados, versao), { abortEarly: true });
  if (!leitura.success) {
    const [problema] = leitura.issues;
    const defeito = problema.input === undefined ? 'está faltando' : 'tem um valor inválido';
    throw danificado(`o campo ${citar(v.getDotPath(problema) ?? '')} ${defeito}`);
  }
  const salvo = leitura.output;
  conferirTamanho(salvo);
  if (salvo.base) conferirTamanho({ ...salvo, ...salvo.base });
  preparar?.(salvo);
  const jogo = conferirRetrato(salvo, catalogo);
  if (salvo.geral.heroi.tipo !== (salvo.opcoes.heroi ?? 'heroi')) {
    throw danificado('o herói não é o que as opções pedem');
  }
  // O selo fica por último, porque as outras conferências sabem dizer onde está o defeito.
  if (seloConfere(dados)) return salvo;
  if (versao === 1 && ordensDaVersao1(dados, salvo, jogo).some(seloConfere)) return salvo;
  throw danificado('o conteúdo foi alterado depois de salvo, e o selo não confere');
}

/** O erro de algo que foi salvo por uma versão do jogo posterior a esta. */
export function maisNovo(versao: number, atual: number): ErroDeSalvamento {
  return new ErroDeSalvamento(
    'mais-novo',
    `Este jogo foi salvo por uma versão mais nova do Wumboss (formato ${versao}; esta lê até o ${atual}). ` +
      'Atualize o jogo para abri-lo.',
  );
}

function lerJson(texto: string): Record<string, unknown> {
  let dados: unknown;
  try {
    // O Bloco de Notas pode gravar uma marca invisível (BOM) no começo do arquivo.
    dados = JSON.parse(texto.replace(/^\uFEFF/, ''));
  } catch {
    if (texto.trim() === '') throw danificado('o arquivo está vazio');
    if (/^\s*\{\s*"formato"/.test(texto) || texto.includes(FORMATO)) {
      throw danificado('o arquivo está cortado, ou não é mais um JSON válido');
    }
  }
  if (ehObjetoSimples(dados) && dados.formato === FORMATO) return dados;
  throw new ErroDeSalvamento(
    'estranho',
    'Este arquivo não é um jogo salvo do Wumboss. Escolha o .json que o jogo criou ao salvar.',
  );
}

/** Conta andar por andar, sem recursão: um arquivo fundo demais estouraria a pilha. */
function contarNiveis(dados: object): number {
  let niveis = 0;
  for (let andar = [dados]; andar.length > 0 && niveis <= LIMITES.niveis; niveis++) {
    andar = andar.flatMap(Object.values).filter((item) => typeof item === 'object' && item);
  }
  return niveis;
}

function conferirTamanho({ salas, historico, opcoes }: JogoSalvo): void {
  const somar = (desenhos: readonly { linhas: readonly string[] }[]): number =>
    desenhos.reduce((soma, { linhas }) => soma + linhas.length * (linhas[0]?.length ?? 0), 0);
  const plantas = [...(opcoes.aventura?.salas ?? []), ...(opcoes.sala ? [opcoes.sala] : [])];
  limitar(salas.length, LIMITES.salas, 'salas');
  limitar(Math.max(somar(salas), somar(plantas)), LIMITES.casas, 'casas');
  limitar(historico.length, LIMITES.lances, 'comandos');
}

function limitar(quantos: number, limite: number, coisas: string): void {
  if (quantos <= limite) return;
  throw new ErroDeSalvamento(
    'grande-demais',
    `O arquivo é grande demais para um jogo salvo: o limite é de ${limite.toLocaleString('pt-BR')} ${coisas}.`,
  );
}
