import type {
  PartidaGuardada,
  ResumoDaVaga,
} from '../../../controller/wumboss/salvamento/PartidasGuardadas';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Acao } from '../../../view/comum/cartoes/Cartao';
import type { LinhaDeSalvo } from '../../../view/wumboss/cartoes/cartaoDosSalvos';
import { CATALOGO } from '../../tokens';
import { baixar } from '../../../view/comum/dom/arquivos';
import { descreverOpcoes } from '../descreverOpcoes';
import type { Pagina } from '../Pagina';
import { nomeDoArquivo, tentar } from './arquivoDoJogo';
import type { JogosSalvos } from './JogosSalvos';

const DESFECHOS = { jogando: 'turno', vitoria: 'vitória no turno', derrota: 'derrota no turno' };

/** O nome de uma partida guardada: a semente dela, ou o nome da sala avulsa. */
export function nomeDaPartida({ opcoes }: ResumoDaVaga): string {
  return opcoes.sala?.nome ?? opcoes.semente;
}

/** As partidas guardadas, cada uma com os seus botões. */
export function listarSalvos({ raiz, cartoes }: Pagina, salvos: JogosSalvos): LinhaDeSalvo[] {
  const { guardadas } = salvos;
  const acao = (rotulo: string, tarefa: () => void): Acao => ({
    rotulo,
    fazer: () => tentar(cartoes, `Não deu para ${rotulo.toLowerCase()}`, tarefa),
  });

  const detalhar = ({ id, resumo, problema = '' }: PartidaGuardada): string => {
    if (!resumo) return problema;
    const tipo = descreverOpcoes(resumo.opcoes, raiz.get<Catalogo<Peca>>(CATALOGO));
    const data = new Date(resumo.quando).toLocaleString('pt-BR', {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    return `${tipo} · ${DESFECHOS[resumo.situacao]} ${resumo.turno} · ${id === salvos.vaga ? 'em jogo agora' : data}`;
  };

  return guardadas.listar().map((partida) => {
    const { id, resumo } = partida;
    const nome = resumo ? nomeDaPartida(resumo) : 'Jogo que não abre';
    const apagar = acao('Apagar', () => {
      guardadas.apagar(id);
      cartoes.fechar();
    });
    const abrir = acao('Abrir', () => salvos.continuar(id));
    const exportar = acao('Baixar', () =>
      baixar(nomeDoArquivo(nome, resumo?.turno ?? 0), guardadas.exportar(id)),
    );
    const confirmar = acao('Apagar', () =>
      cartoes.avisar('Apagar?', `"${nome}" some para sempre.`, apagar),
    );
    const acoes =
      id === salvos.vaga ? [exportar] : [...(resumo ? [abrir] : []), exportar, confirmar];
    return { nome, detalhe: detalhar(partida), acoes };
  });
}
