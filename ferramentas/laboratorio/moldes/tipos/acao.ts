import { DESENHOS } from '../desenhos';
import { ACOES, type Molde, type Nomes } from '../Molde';

/** Um pulo: tem parâmetro, tecla e recusa, e confere tudo antes de mudar qualquer coisa. */
export const acao: Molde = {
  cartao: ['Ação', 'É um comando novo', 'Pular'],
  base: 'Acao',
  pasta: ACOES,
  importacoes: `import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Acao } from '../Acao';
import { DIRECAO } from '../parametros';
import type { Submundo } from '../Submundo';`,
  comentario: 'Um pulo de duas casas, por cima do veneno ou de quem estiver no caminho.',
  corpo: (nomes) => `readonly verbo = '${verboDe(nomes)}';
readonly descricao = 'passa por cima de uma casa';
/** O que vem depois do verbo. Há também ITEM, ALVO, CASA, escolha(…) e numero(…). */
override readonly parametros = [DIRECAO];
${nomes.tecla ? `override readonly tecla = '${nomes.tecla}';\n` : ''}override readonly turnos = 1;

/** Primeiro confere, depois muda: uma recusa não gasta o turno, mas também não desfaz nada. */
executar(jogo: Submundo, direcao: Direcao): void {
  const { heroi, sala } = jogo;
  const meio = vizinha(heroi.posicao, direcao);
  const destino = vizinha(meio, direcao);
  if (!sala.celulas.em(destino)?.livre || sala.celula(meio).terreno.solido) {
    throw new JogadaRecusada('Para esse lado, não há onde cair.');
  }
  jogo.narrar('Upa!');
  heroi.andar(destino, jogo);
}`,
  teste: (nomes) => ({
    legenda: 'O herói e, ao lado, uma poça de veneno.',
    fileira: '@V__',
    casos: {
      'passa por cima do veneno': `enviar('${verboDe(nomes)} leste');

expect(jogo.heroi.posicao).toEqual({ x: 3, y: 1 });
expect(jogo.heroi.efeitos).toHaveLength(0);`,
      'só gasta o turno quando há onde cair': `enviar('${verboDe(nomes)} norte');
expect(jogo.turno).toBe(0);

enviar('${verboDe(nomes)} leste');
expect(jogo.turno).toBe(1);`,
    },
  }),
  ondeVer: ({ id }) => `Já vale em toda partida. Digite "${id} leste", ou veja-a na "ajuda".`,
  desenho: DESENHOS.acao,
};

/** O verbo fica com os acentos, que são opcionais para quem joga. */
function verboDe({ nome }: Nomes): string {
  return nome.toLowerCase().split(/[ -]+/).filter(Boolean).join('-');
}
