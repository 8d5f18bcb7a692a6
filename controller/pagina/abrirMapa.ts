import { descreverProblema, ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { Adiado } from '../Adiado';
import { lerBytes, TIPOS_DE_MAPA } from '../arquivos/lerBytes';
import { MAIOR_ARQUIVO } from '../arquivos/limites';
import { Revisao } from '../arquivos/Revisao';
import { encaminharArquivo } from './encaminharArquivo';
import type { MesaDaPagina } from './JogoDaPagina';
import { discreta } from './Menus';
import type { Pagina } from './Pagina';
import type { Acao } from './telas';
import { tentar } from './tentar';

/** Joga o mapa de um arquivo. Se ele não serve, diz onde e por quê, e a tela fica como estava. */
export function abrirMapa<M extends MesaDaPagina>(arquivo: File, pagina: Pagina<M>): void {
  const [erro, ressalva] = pagina.avisosDoMapa;
  tentar(pagina.cartoes, erro, async () => {
    // Quem transforma bytes em texto é pesado, e só vem para a página quando há um arquivo a ler.
    const { lerMapa } = await import('../fliperama/Formato');
    await Adiado.trazerTodos();
    const revisao = new Revisao(arquivo.name);
    const bytes = await lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
    let mapa: unknown;
    try {
      mapa = lerMapa(pagina.jogo.formato, bytes, revisao);
    } catch (recusa) {
      if (recusa instanceof ErroDeArquivo && (await encaminharArquivo(arquivo, pagina, 'mapa')))
        return;
      throw recusa;
    }
    pagina.jogarMapa(mapa);
    const avisos = revisao.avisos.map((aviso) => descreverProblema(arquivo.name, aviso));
    if (avisos.length > 0) pagina.cartoes.avisar(ressalva, avisos.join('\n'));
  });
}

/** O botão que pede o arquivo de um mapa, e o joga. */
export function botaoDeAbrirMapa<M extends MesaDaPagina>(pagina: Pagina<M>): Acao {
  const { nome, extensoes } = pagina.jogo.formato;
  const tipos = new Set([...extensoes, ...TIPOS_DE_MAPA.split(',')]);
  return discreta(`Abrir ${nome}…`, () =>
    pagina.aba.escolherArquivo([...tipos].join(), (arquivo) => abrirMapa(arquivo, pagina)),
  );
}
