import { nomeDoMapa } from '../../../controller/arquivos/lerSala';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { lerMapa } from '../../../controller/fliperama/Formato';
import { conferirEscolhas } from '../../../controller/fliperama/OpcaoDoJogo';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Cartucho } from '../../fliperama/Cartucho';
import { CARTUCHOS } from '../../fliperama/cartuchos';
import { novaSemente } from '../../navegador/novaSemente';
import { lerBytes } from '../disco';
import type { Opcao, Pedido } from '../Subcomando';
import { escrever, type Terminal } from '../Terminal';
import { lerComandos } from './lerComandos';
import { SessaoEmTempoReal } from './SessaoEmTempoReal';

/** Acrescenta às opções de um subcomando as de cada jogo em tempo real. */
export function comOpcoesDosJogos(comuns: Record<string, Opcao>): Record<string, Opcao> {
  const todas = { ...comuns };
  for (const { id: jogo, opcoes } of CARTUCHOS) {
    for (const { id, valores } of opcoes) {
      const uso = `em ${jogo}: ${valores.map((valor) => valor.id).join(', ')}`;
      const outra = todas[id];
      todas[id] = { valor: 'V', ...outra, descricao: outra ? `${outra.descricao}; ${uso}` : uso };
    }
  }
  return todas;
}

/** Recusa as opções que existem, mas são de outro jogo. */
export function recusarAlheias(jogo: string, { opcoes }: Pedido, suas: readonly string[]): void {
  const alheia = [...opcoes.keys()].find((nome) => !suas.includes(nome));
  if (alheia === undefined) return;
  const lista = suas.map((nome) => `--${nome}`).join(', ');
  throw new ErroDeOpcao(`O jogo ${jogo} não tem a opção --${alheia}. As dele são: ${lista}.`);
}

/** `wumboss jogar JOGO`, para os jogos que não são o Wumboss. */
export async function jogarEmTempoReal(
  cartucho: Cartucho,
  pedido: Pedido,
  terminal: Terminal,
): Promise<number> {
  const { opcoes } = pedido;
  conferirUso(cartucho, pedido);
  const escolhas = conferirEscolhas(cartucho.opcoes, Object.fromEntries(opcoes));
  const [arquivo, json] = [opcoes.get('mapa'), opcoes.has('json')];
  const { mapa, nome } = arquivo === undefined ? {} : abrirMapa(cartucho, arquivo, terminal);
  const semente = opcoes.get('semente') ?? novaSemente();

  const sessao = new SessaoEmTempoReal(cartucho, { semente, escolhas, mapa }, terminal, json);
  sessao.comecar();
  await lerComandos(terminal, json ? terminal.erros : terminal.saida, sessao);
  // Com um arquivo, a opção que escolhe o mapa não vale, e o padrão dela seria uma mentira.
  const usadas = Object.fromEntries(
    cartucho.opcoes.map(({ id, escolheOMapa }) => [id, escolheOMapa && mapa ? null : escolhas[id]]),
  );
  const resumo = { ...sessao.mesa.partida.jogo.resumir(), semente, mapa: nome, opcoes: usadas };
  if (json) escrever(terminal.saida, JSON.stringify(resumo));
  return 0;
}

function conferirUso({ id: jogo, opcoes: suas }: Cartucho, pedido: Pedido): void {
  const { opcoes } = pedido;
  if (opcoes.has('salvar') || opcoes.has('carregar')) {
    throw new ErroDeOpcao(
      `O jogo ${jogo} não salva nem carrega partidas: --salvar e --carregar são do wumboss. ` +
        'Para repetir uma partida, use a mesma --semente e os mesmos comandos.',
    );
  }
  // Um roteiro feito para todos os jogos pode pedir a todos o modo clássico.
  const modo = opcoes.get('modo') === 'classico' ? ['modo'] : [];
  recusarAlheias(jogo, pedido, ['semente', 'mapa', 'json', ...modo, ...suas.map(({ id }) => id)]);
  const rival = suas.find(({ id, escolheOMapa }) => escolheOMapa && opcoes.has(id));
  if (rival && opcoes.has('mapa'))
    throw new ErroDeOpcao(`Use --${rival.id} ou --mapa, e não os dois.`);
}

function abrirMapa(
  { formato }: Cartucho,
  arquivo: string,
  { erros }: Terminal,
): { mapa: unknown; nome: string } {
  const revisao = new Revisao(arquivo);
  try {
    const mapa = lerMapa(formato, lerBytes(arquivo, MAIOR_ARQUIVO.mapa), revisao);
    return { mapa, nome: nomeDoMapa(revisao) };
  } finally {
    for (const aviso of revisao.avisos)
      escrever(erros, `Aviso: ${descreverProblema(arquivo, aviso)}`);
  }
}
