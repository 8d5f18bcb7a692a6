// O script do índice do tutorial: marca os capítulos já visitados e oferece continuar do último.
import { criar } from '../../../view/paineis/dom';
import { lerSituacao } from '../progresso/abrirProgresso';

async function mostrarProgresso(): Promise<void> {
  const { nome, capitulos } = await lerSituacao('./');
  const cartoes = [...document.querySelectorAll<HTMLAnchorElement>('a[data-capitulo]')];
  for (const antigo of document.querySelectorAll('.selo, .continuar')) antigo.remove();

  let ultimo = { data: '', cartao: cartoes[0], verbo: 'Começar agora' };
  for (const [indice, cartao] of cartoes.entries()) {
    const visita = capitulos[Number(cartao.dataset.capitulo)];
    if (!visita) continue;
    const { capitulo, desafio } = visita.placares;
    const concluido = capitulo?.concluidoEm !== undefined;
    const selo = concluido
      ? `✓ Concluído${desafio?.concluidoEm ? ', com o desafio' : ''}`
      : 'Começado';
    cartao
      .querySelector('small')
      ?.append(criar('span', concluido ? 'selo concluido' : 'selo', selo));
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
