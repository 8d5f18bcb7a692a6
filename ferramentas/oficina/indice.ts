// O script do índice do tutorial: marca os capítulos já visitados e oferece continuar do último.
import { botao, criar } from '../../view/comum/dom/dom';
import { maiuscula } from '../../view/comum/texto/frases';
import { abrirArquivo } from '../pessoas/abrirArquivo';
import { mostrarPessoa } from '../pessoas/mostrarPessoa';
import { abrirArmario } from '../progresso/armario/abrirArmario';
import type { Armario } from '../progresso/armario/Armario';
import { situacaoDe } from '../progresso/caderno/situacao';
import './indice.css';

function mostrarProgresso(armario: Armario, lugar: HTMLElement): void {
  const { capitulos } = armario.caderno;
  const cartoes = [...document.querySelectorAll<HTMLAnchorElement>('a[data-capitulo]')];
  for (const antigo of document.querySelectorAll('.selo')) antigo.remove();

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
  lugar.replaceChildren(link, destino);
}

void abrirArmario('./').then((armario) => {
  const lugar = criar('p', 'continuar');
  const abrir = botao('tecla', () => abrirArquivo(armario), 'Abrir um progresso');
  const deFora = criar('p', 'de-fora', 'Começou em outro computador?', abrir);
  document.querySelector('main h2')?.before(lugar, deFora);
  document.querySelector('.topo .marca')?.after(mostrarPessoa(armario));
  armario.ouvir('arquivos', () => mostrarProgresso(armario, lugar));
  mostrarProgresso(armario, lugar);
});
