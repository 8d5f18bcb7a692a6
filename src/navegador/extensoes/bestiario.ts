import { Bestiario } from '../../../controller/wumboss/Bestiario';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Criatura } from '../../../model/wumboss/Criatura';
import type { Peca } from '../../../model/wumboss/Peca';
import { Arte } from '../../../view/comum/arte/Arte';
import { cartaoDoBestiario } from '../../../view/wumboss/cartoes/cartaoDoBestiario';
import { CATALOGO } from '../../tokens';
import type { Extensao } from '../Extensao';
import { moduloDoVerbo } from '../moduloDoVerbo';

/** O bestiário, que ganha uma página a cada criatura encontrada. */
export const instalar: Extensao = (pagina) => {
  const { raiz, cartoes } = pagina;
  const bestiario = new Bestiario(() => localStorage);
  const { exemplares } = raiz.get<Catalogo<Peca>>(CATALOGO);
  const inimigos = exemplares.filter((peca) => peca.categoria === 'inimigo');

  pagina.eventos.on('comecou', ({ partida }) => {
    const anotar = ({ categoria, ficha }: Criatura): void => {
      if (categoria !== 'inimigo' || !bestiario.anotar(ficha.id)) return;
      partida.publicar('avisou', {
        texto: `Novo no bestiário: ${ficha.nome}. ${ficha.descricao ?? ''}`.trim(),
      });
    };
    const olharEmVolta = (): void =>
      partida.jogo.visao.inimigos.filter(({ oculto }) => !oculto).forEach(anotar);
    olharEmVolta();
    partida.observar('mudou', olharEmVolta);
    // Há quem ataque do escuro, e quem morra ainda disfarçado.
    partida.observar('golpeou', ({ atacante, alvo }) => [atacante, alvo].forEach(anotar));
  });

  const abrir = (): void =>
    cartoes.abrir(() =>
      cartaoDoBestiario(raiz.get(Arte), inimigos, bestiario.conhecidas, cartoes.voltar),
    );
  pagina.menus.oferecer(['titulo', 'pausa'], 52, () => ({
    rotulo: 'Bestiário',
    discreta: true,
    fazer: abrir,
  }));
  pagina.modulos.push(
    moduloDoVerbo({
      nome: 'bestiario',
      descricao: 'mostra as criaturas que você já encontrou',
      executar: abrir,
    }),
  );
};
