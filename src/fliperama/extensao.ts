import { lerVisita } from '../../controller/fliperama/lerVisita';
import type { Extensao } from '../navegador/Extensao';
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

  pagina.desviar = (trecho) => {
    const visita = lerVisita(trecho, cartuchos);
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
  pagina.menus.oferecer(['titulo', 'pausa', 'fim'], 95, () => OUTROS_JOGOS);
  receberArquivos(fliperama);
  ligarManetes(fliperama);
};
