import { ContainerModule } from 'inversify';
import type { BotaoDaManete } from '../../../controller/entrada/manetes/lerManete';
import { APONTADOR, ManeteDoSubmundo } from '../../../controller/wumboss/entrada/ManeteDoSubmundo';
import { Manetes, type Aperto } from '../../../controller/entrada/manetes/Manetes';
import { andarDeLado, andarNaVertical } from '../../../view/comum/cartoes/andarPeloCartao';
import { Ponteiro } from '../../../view/wumboss/cena/ponteiro/Ponteiro';
import { OBSERVADOR } from '../../tokens';
import type { Extensao } from '../Extensao';

/** Fora da partida, a página já entende o teclado, e o controle se faz passar por ele. */
const TECLAS: Partial<Record<BotaoDaManete, string>> = {
  oeste: 'ArrowLeft',
  leste: 'ArrowRight',
  a: 'Space',
  start: 'Space',
  b: 'Escape',
  x: 'KeyV',
  y: 'KeyR',
};

const modulo = new ContainerModule(({ bind }) => {
  bind(APONTADOR).toService(Ponteiro);
  bind(OBSERVADOR).to(ManeteDoSubmundo);
});

/** O controle de videogame no Wumboss, na reprise e em todos os cartões. */
export const instalar: Extensao = ({ raiz, modulos }) => {
  const { classList, dataset } = document.body;
  modulos.push(modulo);
  for (const evento of ['keydown', 'pointerup']) {
    addEventListener(evento, ({ isTrusted }) => isTrusted && classList.remove('com-manete'));
  }

  raiz.get(Manetes).desviar = (aperto) => {
    const dialogo = document.querySelector('dialog[open]');
    const naReprise = dataset.tela === 'reprise';
    classList.toggle('com-manete', true);
    if (dialogo) operarCartao(dialogo, aperto);
    else if (naReprise) fingirTecla(document.body, aperto, true);
    return dialogo !== null || naReprise;
  };
};

function operarCartao(dialogo: Element, aperto: Aperto): void {
  const { botao, fase } = aperto;
  const foco = document.activeElement;
  const ehDirecao = ['norte', 'sul', 'oeste', 'leste'].includes(botao);
  if (!(foco instanceof HTMLElement) || (fase === 'repetiu' && !ehDirecao)) return;
  // Quem está em foco tem a primeira palavra: um seletor, por exemplo, troca de valor com as setas.
  // Só o Esc sobe até a janela, que fecha o cartão.
  if (!fingirTecla(foco, aperto, botao === 'b')) return;
  if (botao === 'a' || botao === 'start') foco.click();
  if (botao === 'oeste' || botao === 'leste') andarDeLado(dialogo, botao === 'leste' ? 1 : -1);
  if (botao === 'norte' || botao === 'sul') andarNaVertical(dialogo, botao === 'sul' ? 1 : -1);
}

/** Diz se ninguém ficou com a tecla. O `detail` do evento leva o número do jogador. */
function fingirTecla(alvo: Element, { botao, fase, jogador }: Aperto, bubbles: boolean): boolean {
  const code = TECLAS[botao];
  const jeito = { code, key: code, repeat: fase === 'repetiu', detail: jogador };
  return alvo.dispatchEvent(new KeyboardEvent('keydown', { ...jeito, bubbles, cancelable: true }));
}
