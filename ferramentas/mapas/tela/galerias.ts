import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { contar } from '../../../view/comum/texto/frases';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { emBranco, medir, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import type { Rascunho, Vaga } from '../Rascunhos';
import { miniatura } from './desenhar';

/** Oferece um mapa em branco, e uma cópia de cada um que vem com o jogo. */
export function escolherNovo(prancheta: Prancheta): void {
  const { jogo } = prancheta.mapa;
  const dialogo = new Dialogo(
    jogo.variasSalas ? 'Nova aventura' : `Novo mapa: ${jogo.nome}`,
    'de-mapas com-galeria',
  );
  const oferecer = (mapa: Mapa, nome = mapa.nome): HTMLElement =>
    cartao(mapa, nome, '', () => {
      dialogo.fechar();
      prancheta.abrir(mapa);
    });
  void dialogo.tentar(() => {
    const branco = oferecer(emBranco(jogo), 'Em branco');
    const prontos = jogo.prontos().map((pronto) => oferecer({ jogo, ...pronto }));
    dialogo.mostrar(
      criar('p', 'nota', 'O que você já desenhou continua em "Meus mapas".'),
      criar('div', 'galeria', branco, ...prontos),
    );
    branco.focus();
  });
}

/** Mostra os mapas guardados, para abrir ou apagar, e a lixeira, de onde os apagados voltam. */
export function escolherRascunho(prancheta: Prancheta): void {
  const dialogo = new Dialogo('Meus mapas', 'de-mapas com-galeria');
  const miolo = criar('div', 'meus-mapas');
  const recado = comAtributos(criar('p', 'nota'), { role: 'status' });
  const botoes = new Map<Vaga, HTMLElement>();

  /** O foco acompanha o mapa: quem apagou por engano só precisa apertar de novo. */
  const acao = (verbo: string, { mapa, vaga }: Rascunho, fazer: () => string): HTMLElement => {
    const gatilho = tecla(verbo, () => {
      recado.textContent = fazer();
      desenhar();
      botoes.get(vaga)?.focus();
    });
    botoes.set(vaga, gatilho);
    return comAtributos(gatilho, { 'aria-label': `${verbo} ${mapa.nome}` });
  };

  const guardado = (rascunho: Rascunho): HTMLElement => {
    const { mapa, vaga } = rascunho;
    const abrir = cartao(mapa, mapa.nome, legenda(rascunho), () => {
      dialogo.fechar();
      if (vaga !== prancheta.vaga) prancheta.abrir(mapa, vaga);
    });
    const apagar = acao('Apagar', rascunho, () => {
      prancheta.rascunhos.apagar(vaga);
      return `"${mapa.nome}" foi para a lixeira.`;
    });
    const aberto = vaga === prancheta.vaga && criar('p', 'nota', 'Aberto agora');
    return criar('div', 'guardado', abrir, aberto || apagar);
  };

  const apagado = (rascunho: Rascunho): HTMLElement => {
    const { mapa, vaga } = rascunho;
    const figura = cartao(mapa, mapa.nome, legenda(rascunho), () => {});
    figura.disabled = true;
    const recuperar = acao('Recuperar', rascunho, () => {
      prancheta.rascunhos.guardar(mapa, vaga);
      return `"${mapa.nome}" está de volta.`;
    });
    return criar('div', 'guardado', figura, recuperar);
  };

  const desenhar = (): void => {
    const { rascunhos, ilegiveis } = prancheta.rascunhos.listar();
    const lixeira = prancheta.rascunhos.lixeira();
    const nota =
      rascunhos.length > 0
        ? 'Eles vão no seu arquivo de progresso. Para dar um a alguém, exporte-o.'
        : 'Um mapa aparece aqui assim que você pinta a primeira casa.';
    const fora = `Fora da lista, sem ser tocado: ${contar(ilegiveis, 'mapa')} com defeito ou de uma versão mais nova.`;
    preencher(
      miolo,
      criar('p', 'nota', nota),
      ilegiveis > 0 && criar('p', 'erro-do-dialogo', fora),
      criar('div', 'galeria', ...rascunhos.map(guardado)),
      lixeira.length > 0 && criar('h3', '', 'Lixeira'),
      lixeira.length > 0 && criar('div', 'galeria', ...lixeira.map(apagado)),
    );
  };

  desenhar();
  dialogo.mostrar(miolo, recado);
}

function legenda({ mapa, data }: Rascunho): string {
  return `${mapa.jogo.nome}, ${new Date(data).toLocaleDateString('pt-BR')}`;
}

/** O botão que mostra um mapa em miniatura. */
export function cartao(
  mapa: Mapa,
  nome: string,
  nota: string,
  abrir: () => void,
): HTMLButtonElement {
  const { largura, altura } = medir(mapa.linhas);
  const salas = mapa.aventura?.roteiro.salas.length;
  const detalhe = criar(
    'small',
    '',
    nota || (salas ? contar(salas, 'sala') : `${largura} × ${altura}`),
  );
  return botao('tecla opcao', abrir, miniatura(mapa), criar('span', '', nome), detalhe);
}
