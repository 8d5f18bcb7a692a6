import { readFileSync } from 'node:fs';
import { criarPartida } from '../../src/biblioteca';
import { narrarPartida } from '../../view/wumboss/texto/narrarPartida';

export const TEXTO = readFileSync('data/aventuras/o-sono-roubado.txt', 'utf8');

/** Um passo é a inicial da direção; `>n` solta o redemoinho, um número responde e `.` espera. */
export const ROTEIRO = [
  ['Boca da Gruta', 'l n 1 4 s llll n l s l'],
  ['Curral dos Carneirinhos', 'll nn ll sss l s ll nn sss llll ss nn l'],
  ['Venda do Saci', 'l ss nnn ll n o 1 1 4 l sssss'],
  [
    'Carrocinha dos Goblins',
    'l ss ll . s ll oo n o s o ss oo 1 1 o n o l s llll n lll n l s l ss l',
  ],
  ['Pedreira do Curupira', 'l n ll n 1 3 ss l s ooo nn lllllll n s l'],
  ['Achados e Perdidos', 'llll n ll n l ss ooooo s oo n l s l nn s ll nn ll nnn o l n'],
  ['Igarapé da Iara', 'nnn l n 2 3 4 oooo >n >s llllll >n s llll'],
  ['Toca do Boitatá', 'nn l >l n ll s o l sss lllll 2 n ss n oooo n oooo'],
  ['Igarapé da Iara', 'oo n ooo nnnn'],
  [
    'Dormitório dos Acordados',
    'nn o n o nn . llllll s o >n n oooo nn o sss n ooo ll nn ll >o ssss l sss',
  ],
  ['Igarapé da Iara', 'ssss oooooo'],
  ['Poço das Três Voltas', 'o s oo s o >n l nn o >n l ss o nn oooo n o n ss n o'],
  ['Venda do Saci', 'oo n o n ooo 1 1 2 2 3 l nnn'],
  ['Varanda da Cuca', 'n oooo nnnn sss ll s n llll nnnn o >o ll nn oo ll n'],
  ['Cozinha da Cuca', 'nnn l o ll o ll o n o l o n >n nnn ss >o ooo ll s n ooo 1 2 3 nnn ll nn'],
];

const LADOS = { n: 'norte', s: 'sul', l: 'leste', o: 'oeste' };

export function comandosDe(trecho: string): string[] {
  return (trecho.match(/>?\S/g) ?? []).map((sinal) => {
    if (sinal[0] === '>') return `usar redemoinho-de-bolso ${LADOS[sinal[1]]}`;
    return LADOS[sinal] ?? (sinal === '.' ? 'esperar' : `responder ${sinal}`);
  });
}

export const COMANDOS = ROTEIRO.flatMap(([, trecho]) => comandosDe(trecho));

/** Abre uma aventura em que qualquer defeito de uma entidade derruba o teste. */
export function abrir(pedido = {}) {
  const aberta = criarPartida({ aventura: TEXTO, ...pedido });
  const mensagens: string[] = [];
  const recusas: string[] = [];
  narrarPartida(aberta.partida, (texto) => mensagens.push(texto));
  aberta.observar('recusou', ({ motivo }) => recusas.push(motivo));
  aberta.observar('falhou', ({ erro }) => {
    throw erro;
  });
  const jogar = (trecho: string) => comandosDe(trecho).forEach(aberta.enviar);
  return { ...aberta, mensagens, recusas, jogar };
}

/** Segue o roteiro até o herói entrar nesta sala pela primeira vez. */
export function chegarA(sala: string, pedido = {}) {
  const aberta = abrir(pedido);
  const indice = ROTEIRO.findIndex(([nome]) => nome === sala);
  for (const [, trecho] of ROTEIRO.slice(0, indice)) aberta.jogar(trecho);
  return aberta;
}
