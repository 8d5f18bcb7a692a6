// O script do índice do tutorial: marca os capítulos já visitados e oferece continuar do último.
import { criar } from '../../../view/paineis/dom';
import { maiuscula } from '../../../view/texto/frases';
import { lerSituacao } from '../progresso/abrirProgresso';
import { situacaoDe } from '../progresso/situacao';

async function mostrarProgresso(): Promise<void> {
  const { nome, capitulos } = await lerSituacao('./');
  const cartoes = [...document.querySelectorAll<HTMLAnchorElement>('a[data-capitulo]')];
  for (const antigo of document.querySelectorAll('.selo, .continuar')) antigo.remove();

  let ultimo = { data: '', cartao: cartoes[0], verbo: 'Começar agora' };
  for (const [indice, cartao] of cartoes.entries()) {
    const visita = capitulos[cartao.dataset.id ?? ''];
    if (!visita) continue;
    const { estado, sozinha, frase } = situacaoDe(visita);
    const concluido = estado !== 'começado';
    const selo = `${sozinha ? '✓ ' : ''}${maiuscula(frase)}`;
    cartao.querySelector('small')?.append(criar('span', sozinha ? 'selo concluido' : 'selo', selo));
    if (visita.data < ultimo.data) continue;
    const seguinte = concluido ? cartoes[indice + 1] : undefined;
    ultimo = { data: visita.data, cartao: seguinte ?? cartao, verbo: 'Continuar de onde parei' };
  }

  const { cartao, verbo } = ultimo;
  if (!cartao) return;
  const link = Object.assign(criar('a', 'botao', verbo), { href: cartao.href });
  const destino = `Capítulo ${cartao.dataset.capitulo}: ${cartao.querySelector('h3')?.textContent}`;
  document
    .querySelector('main h2')
    ?.before(criar('p', 'continuar', link, nome ? `${nome} · ${destino}` : destino));
}

// Também ao voltar de um capítulo pelo botão Voltar, quando a página não é carregada de novo.
addEventListener('pageshow', () => void mostrarProgresso());
