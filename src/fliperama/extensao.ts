import { lerVisita, type Visita } from '../../controller/fliperama/lerVisita';
import type { Extensao } from '../navegador/Extensao';
import { ensaiar } from './ensaiar';
import { Fliperama } from './Fliperama';
import { GABINETES } from './gabinetes';
import { ligarManetes } from './ligarManetes';
import { OUTROS_JOGOS } from './mostrarEstante';
import { receberArquivos } from './receberArquivos';

/** Põe na página a estante e os jogos em tempo real. Sem nenhum deles, ela é só do Wumboss. */
export const instalar: Extensao = (pagina) => {
  if (GABINETES.length === 0) return;
  const fliperama = new Fliperama(pagina);
  const cartuchos = GABINETES.map(({ cartucho }) => cartucho);

  const abrir = (visita: Visita | undefined): boolean => {
    if (visita?.jogo === 'wumboss') return false;
    const gabinete = GABINETES.find(({ cartucho }) => cartucho.id === visita?.jogo);
    if (!visita || !gabinete) {
      fliperama.abrirEstante();
      return true;
    }
    const maquina = fliperama.ligar(gabinete);
    const { semente, escolhas } = visita;
    if (!escolhas) maquina.sair();
    else {
      maquina.jogar({
        escolhas: { ...gabinete.padroes, ...escolhas },
        ...(semente && { semente }),
      });
      maquina.menus.abrirRegras('Começar');
    }
    return true;
  };
  let chegando = true;
  pagina.desviar = (trecho) => {
    try {
      return abrir(lerVisita(trecho, cartuchos));
    } catch (erro) {
      // Na chegada, ainda não há o que deixar atrás do aviso: vai o título do jogo, ou a estante.
      if (chegando) abrir({ jogo: new URLSearchParams(trecho.slice(1)).get('jogo') ?? '' });
      throw erro;
    } finally {
      chegando = false;
    }
  };
  pagina.menus.oferecer(['titulo', 'pausa', 'fim'], 95, () => OUTROS_JOGOS);
  receberArquivos(fliperama);
  ligarManetes(fliperama);
  if (pagina.ensaio) ensaiar(fliperama);
};
