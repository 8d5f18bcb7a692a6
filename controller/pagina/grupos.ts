import type { Lugar } from './Menus';
import type { Acao, Cartoes, Grupo } from './telas';

/** Quantos botões se leem de relance. Um menu que não passa disto fica como está. */
const DE_RELANCE = 6;

const NOMES: Readonly<Record<Grupo, string>> = {
  outras: 'Outras partidas',
  partida: 'Esta partida',
  opcoes: 'Opções',
  mais: 'Mais',
};

/** Os grupos de cada cartão. O botão de um grupo que não está na lista vai para `mais`. */
const GRUPOS: Readonly<Record<Lugar, readonly Grupo[]>> = {
  titulo: ['outras', 'opcoes', 'mais'],
  regras: ['mais'],
  pausa: ['partida', 'opcoes', 'mais'],
  fim: ['partida', 'mais'],
};

/**
 * Encurta um menu: os botões de um mesmo grupo viram um só, que abre um cartão com eles. Quem não
 * pediu um grupo continua à vista.
 *
 * @param lugar - De que cartão é o menu.
 * @param listar - Dá os botões como eles devem ser agora, porque há os que mudam de nome.
 * @param cartoes - Onde os grupos abrem.
 */
export function agrupar(lugar: Lugar, listar: () => readonly Acao[], cartoes: Cartoes): Acao[] {
  const todas = listar();
  if (todas.length <= DE_RELANCE) return [...todas];

  const grupoDe = ({ grupo }: Acao): Grupo | undefined =>
    grupo && (GRUPOS[lugar].includes(grupo) ? grupo : 'mais');
  const grupos = GRUPOS[lugar].flatMap((grupo) => {
    const dentro = todas.filter((acao) => grupoDe(acao) === grupo);
    if (dentro.length < 2) return dentro;
    const deAgora = (): Acao[] => listar().filter((acao) => grupoDe(acao) === grupo);
    return {
      rotulo: NOMES[grupo],
      discreta: grupo !== 'outras',
      reune: dentro.map(({ rotulo }) => rotulo),
      alerta: dentro.find(({ alerta }) => alerta)?.alerta,
      fazer: () => abrirGrupo(grupo, deAgora, cartoes),
    };
  });
  return [...todas.filter(({ grupo }) => !grupo), ...grupos];
}

function abrirGrupo(grupo: Grupo, listar: () => Acao[], cartoes: Cartoes): void {
  const noGrupo = (acao: Acao): Acao => ({
    ...acao,
    discreta: false,
    fazer() {
      // Das opções se mexe em várias de uma vez. Os outros grupos são só um caminho.
      if (grupo !== 'opcoes') cartoes.fechar();
      acao.fazer();
    },
  });
  cartoes.abrir(() => ({
    id: 'grupo',
    titulo: NOMES[grupo],
    acoes: [...listar().map(noGrupo), { ...cartoes.voltar, discreta: true }],
  }));
}
