import { lerSala } from '../../controller/arquivos/lerSala';
import { Revisao } from '../../controller/arquivos/Revisao';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Peca } from '../../model/wumboss/Peca';
import { novaSemente } from '../navegador/novaSemente';
import { CATALOGO } from '../tokens';
import type { Fliperama } from './Fliperama';
import { GABINETES } from './gabinetes';

/** O que o editor de mapas manda à página do jogo. A única resposta é o texto `voltar`. */
export interface Ensaio {
  /** O id do jogo. */
  readonly jogo: string;
  /** O texto do arquivo, que o editor já conferiu. */
  readonly texto: string;
  /** Se as regras aparecem antes: quem recebeu um link talvez nunca tenha jogado. */
  readonly explicar: boolean;
}

/** Joga o mapa que o editor mandar, e faz os menus levarem de volta a ele. */
export function ensaiar(fliperama: Fliperama): void {
  const { pagina } = fliperama;
  const { cartoes } = pagina;
  const voltar = { rotulo: 'Voltar ao editor', fazer: () => parent.postMessage('voltar', '*') };
  const recomecar = (): void => (fliperama.maquina ?? pagina).recomecar();
  const deNovo = { rotulo: 'Jogar de novo', tecla: 'R', fazer: recomecar };

  pagina.desviar = () => true;
  cartoes.retocar = (cartao) => {
    if (['vitoria', 'derrota'].includes(cartao.id)) return { ...cartao, acoes: [voltar, deNovo] };
    if (cartao.id !== 'pausa') return cartao;
    const regras = cartao.acoes.filter(({ rotulo }) => rotulo === 'Como jogar');
    const continuar = { ...cartoes.voltar, rotulo: 'Continuar' };
    return { ...cartao, acoes: [continuar, voltar, deNovo, ...regras] };
  };

  window.addEventListener('message', ({ source, data }: MessageEvent<Partial<Ensaio> | null>) => {
    if (source !== parent || typeof data?.texto !== 'string') return;
    const gabinete = GABINETES.find(({ cartucho }) => cartucho.id === data.jogo);
    if (gabinete) {
      const maquina = fliperama.ligar(gabinete);
      maquina.jogar({ mapa: gabinete.cartucho.formato.ler(data.texto, new Revisao('')) });
      if (data.explicar) maquina.menus.abrirRegras('Começar');
    } else {
      const { planta } = lerSala(data.texto, '', pagina.raiz.get<Catalogo<Peca>>(CATALOGO));
      pagina.jogar({ semente: novaSemente(), modo: 'classico', sala: planta });
      if (!data.explicar) cartoes.fecharTodos();
    }
  });
}
