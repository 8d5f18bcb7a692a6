import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { copiar } from '../../bancada/editor/copiar';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { conferir } from '../conferir';
import type { JogoDeMapas } from '../JogoDeMapas';
import type { Laboratorio } from '../Laboratorio';
import { escreverLink, lerLink } from '../link';
import { medir, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { usaCriacoes } from '../usaCriacoes';
import { miniatura } from './desenhar';
import { jogar } from './jogar';
import { campo } from './pecas';

const SO_AQUI =
  'Este endereço aponta para o seu computador. Em outro, abra o editor de lá e cole o link em "Abrir link".';
const SEM_CRIACOES =
  'O link não leva as suas criações. Para dar tudo a alguém, use "Baixar o jogo".';
const COM_ERROS = 'Este mapa tem erros: dá para editá-lo, mas ainda não para jogá-lo.';

const temErros = (mapa: Mapa): boolean => conferir(mapa).some(({ tipo }) => tipo === 'erro');

/** Mostra o link do mapa, pronto para copiar. */
export function compartilhar(mapa: Mapa): void {
  const dialogo = new Dialogo('Compartilhar', 'de-mapas');
  void dialogo.tentar(() => {
    const link = new URL(escreverLink(mapa), location.href).href;
    const texto = comAtributos(criar('input'), { readonly: '', value: link });
    texto.addEventListener('focus', () => texto.select());
    const copiador = tecla('Copiar', () => void copiar(copiador), 'forte');
    copiador.dataset.copiar = link;
    const local = ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
    dialogo.mostrar(
      criar('p', '', 'O mapa inteiro vai dentro do link, do jeito que está agora.'),
      criar('div', 'campo', campo('Link', texto), copiador),
      temErros(mapa) && criar('p', 'erro-do-dialogo', COM_ERROS),
      usaCriacoes(mapa) && criar('p', 'erro-do-dialogo', SEM_CRIACOES),
      local && criar('p', 'nota', SO_AQUI),
    );
    copiador.focus();
  });
}

/** Pede um link. Serve para os que foram feitos em outra cópia do site, como a de um pendrive. */
export function pedirLink(
  prancheta: Prancheta,
  jogos: readonly JogoDeMapas[],
  laboratorio: Laboratorio,
): void {
  const dialogo = new Dialogo('Abrir link', 'de-mapas');
  const texto = comAtributos(criar('input'), { autocomplete: 'off', spellcheck: false });
  const abrir = criar('button', 'tecla forte', 'Abrir');
  const formulario = criar('form', 'campo', campo('Cole aqui o link de um mapa', texto), abrir);
  formulario.addEventListener('submit', (evento) => {
    evento.preventDefault();
    void dialogo.tentar(() => {
      const { mapa } = lerLink(texto.value, jogos);
      if (!mapa) throw new Error('Não há um mapa aqui. O link de um tem "#aba=mapas" e "&mapa=".');
      dialogo.fechar();
      convidar(mapa, prancheta, laboratorio);
    });
  });
  dialogo.mostrar(formulario);
  texto.focus();
}

/** Mostra o mapa que veio em um link. Nada muda no editor, a não ser que a pessoa peça uma cópia. */
export function convidar(
  mapa: Mapa,
  prancheta: Prancheta,
  laboratorio: Laboratorio,
  aoFechar?: () => void,
): Dialogo {
  const dialogo = new Dialogo(mapa.nome, 'de-mapas convite', aoFechar);
  const { largura, altura } = medir(mapa.linhas);
  const jogavel = !temErros(mapa);
  const comecar = jogavel && tecla('Jogar', () => jogar(mapa, laboratorio, true), 'forte');
  const editar = tecla('Editar uma cópia', () => {
    dialogo.fechar();
    prancheta.receber(mapa);
  });
  dialogo.mostrar(
    miniatura(mapa),
    criar('p', '', `Um mapa de ${mapa.jogo.nome}, com ${largura} por ${altura} casas.`),
    jogavel ? criar('p', 'nota', mapa.jogo.objetivo) : criar('p', 'erro-do-dialogo', COM_ERROS),
    criar('div', 'teclas', comecar, editar),
  );
  (comecar || editar).focus();
  return dialogo;
}
