import { botao, comAtributos, criar } from '../../../../view/paineis/dom';
import { contar } from '../../../../view/texto/frases';
import { Dialogo } from '../../../oficina/editor/Dialogo';
import { tecla } from '../../../oficina/editor/pecas';
import { emBranco, medir, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import type { Rascunho } from '../Rascunhos';
import { miniatura } from './desenhar';

/** Oferece um mapa em branco, e uma cópia de cada um que vem com o jogo. */
export function escolherNovo(prancheta: Prancheta): void {
  const { jogo } = prancheta.mapa;
  const dialogo = new Dialogo(`Novo mapa: ${jogo.nome}`, 'de-mapas com-galeria');
  const oferecer = (mapa: Mapa, nome = mapa.nome): HTMLElement =>
    cartao(mapa, nome, '', () => {
      dialogo.fechar();
      prancheta.abrir(mapa);
    });
  void dialogo.tentar(() => {
    const branco = oferecer(emBranco(jogo), 'Em branco');
    const prontos = jogo.prontos().map((pronto) => oferecer({ jogo, ...pronto }));
    dialogo.mostrar(
      prancheta.guardando && criar('p', 'nota', 'O que você já desenhou continua em "Meus mapas".'),
      criar('div', 'galeria', branco, ...prontos),
    );
    branco.focus();
  });
}

/** Mostra os mapas guardados neste navegador, para abrir ou apagar. */
export function escolherRascunho(prancheta: Prancheta): void {
  const dialogo = new Dialogo('Meus mapas', 'de-mapas com-galeria');

  const item = ({ mapa, vaga, data }: Rascunho): HTMLElement => {
    const quando = new Date(data).toLocaleDateString('pt-BR');
    const abrir = cartao(mapa, mapa.nome, `${mapa.jogo.nome}, ${quando}`, () => {
      dialogo.fechar();
      if (vaga !== prancheta.vaga) prancheta.abrir(mapa, vaga);
    });
    let apagado = false;
    const apagar = tecla('Apagar', () => {
      if (!apagado) prancheta.rascunhos.apagar(vaga);
      else if (!prancheta.rascunhos.guardar(mapa, vaga)) return;
      apagado = !apagado;
      abrir.disabled = apagado;
      apagar.textContent = apagado ? 'Recuperar' : 'Apagar';
      apagar.setAttribute('aria-label', `${apagar.textContent} ${mapa.nome}`);
    });
    comAtributos(apagar, { 'aria-label': `Apagar ${mapa.nome}` });
    const aberto = vaga === prancheta.vaga && criar('p', 'nota', 'Aberto agora');
    return criar('div', 'guardado', abrir, aberto || apagar);
  };

  const { rascunhos, ilegiveis } = prancheta.rascunhos.listar();
  const nota =
    rascunhos.length > 0
      ? 'Eles ficam só neste navegador. Para levar um, exporte-o ou compartilhe o link.'
      : 'Nenhum ainda. Um mapa aparece aqui assim que você pinta a primeira casa.';
  const fora = `Fora da lista, sem ser tocado: ${contar(ilegiveis, 'mapa')} com defeito ou de uma versão mais nova.`;
  dialogo.mostrar(
    criar('p', 'nota', nota),
    ilegiveis > 0 && criar('p', 'erro-do-dialogo', fora),
    criar('div', 'galeria', ...rascunhos.map(item)),
  );
}

function cartao(mapa: Mapa, nome: string, nota: string, abrir: () => void): HTMLButtonElement {
  const { largura, altura } = medir(mapa.linhas);
  const detalhe = criar('small', '', nota || `${largura} × ${altura}`);
  return botao('tecla opcao', abrir, miniatura(mapa), criar('span', '', nome), detalhe);
}
