import * as v from 'valibot';
import { emTexto } from '../../../controller/armazenamento/escritas';
import { Guardado } from '../../../controller/armazenamento/Guardado';

/** O que se escolhe uma vez para o site inteiro: o nome no endereço, e a chave no `localStorage`. */
const GOSTOS = Object.entries({ tema: 'wumboss:tema', tela: 'wumboss:tela-da-oficina' }).map(
  ([nome, chave]) => ({
    nome,
    gosto: new Guardado(() => localStorage, chave, emTexto(v.string())),
  }),
);

/**
 * Em `file://`, o Firefox dá a cada página o seu próprio `localStorage`, e o tema escuro ou a letra
 * grande ficariam para trás a cada clique. Lá, eles viajam no endereço do link.
 */
export function levarGostos(): void {
  if (location.protocol !== 'file:' || navigator.userAgent.includes('Chrome/')) return;
  for (const tipo of ['click', 'auxclick']) addEventListener(tipo, anexar, true);

  const endereco = new URL(location.href);
  for (const { nome, gosto } of GOSTOS) {
    const recebido = endereco.searchParams.get(nome);
    if (recebido === null || !gosto.gravar(recebido)) continue;
    // Se ficasse no endereço, desfaria a próxima escolha quando a página fosse recarregada.
    endereco.searchParams.delete(nome);
    history.replaceState(history.state, '', endereco);
  }
}

function anexar({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.protocol !== 'file:' || link.pathname === location.pathname) return;
  // As páginas de jogo têm os seus próprios ajustes.
  if (/\/(jogar|resultado)\/index\.html$/.test(link.pathname)) return;
  const consulta = new URLSearchParams(link.search);
  for (const { nome, gosto } of GOSTOS) {
    const guardado = gosto.ler();
    if (guardado !== undefined) consulta.set(nome, guardado);
  }
  link.search = String(consulta);
}
