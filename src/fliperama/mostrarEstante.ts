import { Arte } from '../../view/comum/arte/Arte';
import type { Acao } from '../../view/comum/cartoes/Cartao';
import { cartaoDosCreditos } from '../../view/comum/cartoes/cartaoDosCreditos';
import { capaDoWumboss } from '../../view/comum/fliperama/capaDoWumboss';
import { cartaoDaEstante } from '../../view/comum/fliperama/cartaoDaEstante';
import { pintarCapa } from '../../view/comum/fliperama/pintarCapa';
import { voltarAoSite } from '../navegador/oferecerOBasico';
import type { Pagina } from '../navegador/Pagina';
import { arteDe, GABINETES } from './gabinetes';

/** Mudar o endereço, em vez de só trocar a tela, é o que faz o Voltar do navegador funcionar. */
const irPara = (trecho: string) => (): void => void (location.hash = trecho);

/** O botão que leva de qualquer jogo à estante. */
export const OUTROS_JOGOS: Acao = { rotulo: 'Outros jogos', discreta: true, fazer: irPara('') };

/** Esvazia a página e mostra todos os jogos, lado a lado. */
export function mostrarEstante(pagina: Pagina): void {
  const { cartoes } = pagina;
  const wumboss = {
    nome: 'O Submundo de Wumboss',
    lema: 'Dez salas, uma faquinha e um chefe que ronca.',
    capa: pintarCapa(capaDoWumboss, pagina.raiz.get(Arte)),
    abrir: irPara('jogo=wumboss'),
  };
  const outros = GABINETES.map((gabinete) => ({
    nome: gabinete.cartucho.nome,
    lema: gabinete.lema,
    capa: pintarCapa(gabinete.pintarCapa, arteDe(gabinete)),
    abrir: irPara(`jogo=${gabinete.cartucho.id}`),
  }));
  const originais = GABINETES.map(({ cartucho, credito }) => [cartucho.nome, credito] as const);
  const creditos = {
    rotulo: 'Créditos',
    discreta: true,
    fazer: () => cartoes.abrir(() => cartaoDosCreditos(cartoes.voltar, originais)),
  };
  const site = voltarAoSite();

  pagina.ceder('estante', '');
  cartoes.fecharTodos();
  cartoes.abrir(() => cartaoDaEstante([wumboss, ...outros], site ? [creditos, site] : [creditos]));
}
