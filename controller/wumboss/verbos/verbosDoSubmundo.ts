import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeComando } from '../../../model/nucleo/erros/ErroDeComando';
import type { Peca } from '../../../model/wumboss/Peca';
import { citar, maisParecida, separarPalavras } from '../../palavras';
import type { Verbo } from '../../Verbo';
import { lerCasa, lerDirecao, NOMES_DAS_DIRECOES, semLigacoes } from '../../argumentos';

/** Os comandos das regras do Submundo. As formas em inglês são as do jogo original. */
export function verbosDoSubmundo(catalogo: Catalogo<Peca>): Verbo[] {
  const itens = nomesDosItens(catalogo);
  const verboDeItem = (nome: string, descricao: string, ...sinonimos: string[]): Verbo => ({
    nome,
    sinonimos,
    parametros: 'ITEM',
    descricao,
    ler: (palavras) => [lerItem(nome, palavras, itens)],
  });

  return [
    {
      nome: 'mover',
      sinonimos: ['andar', 'hero move'],
      atalhos: [...NOMES_DAS_DIRECOES.keys()],
      parametros: 'DIREÇÃO',
      descricao: 'dá um passo para norte, sul, leste ou oeste, ou ataca quem estiver lá',
      ler: (palavras) => [lerDirecao('mover', palavras)],
    },
    {
      nome: 'atacar',
      sinonimos: ['hero attack'],
      parametros: 'X Y ou DIREÇÃO',
      descricao: 'ataca o inimigo de uma casa, ou o primeiro que houver em uma direção',
      ler: (palavras) =>
        palavras.some((palavra) => /\d/.test(palavra))
          ? lerCasa('atacar', palavras)
          : [lerDirecao('atacar', palavras)],
    },
    { nome: 'esperar', descricao: 'deixa o turno passar' },
    verboDeItem('equipar', 'empunha uma arma da mochila, sem gastar o turno'),
    verboDeItem('beber', 'bebe o elixir, sem gastar o turno', 'tomar'),
    verboDeItem('usar', 'equipa, bebe ou aciona o item, conforme o caso', 'inventory equip'),
    { nome: 'olhar', descricao: 'descreve o que você vê' },
    { nome: 'mochila', sinonimos: ['inventario'], descricao: 'lista o que você carrega' },
  ];
}

/** Um item atende pelo id e pelo nome. */
function nomesDosItens(catalogo: Catalogo<Peca>): Map<string, string> {
  const itens = catalogo.exemplares.filter(({ categoria }) => categoria === 'item');
  return new Map([
    ...itens.map(({ ficha }) => [semLigacoes(separarPalavras(ficha.nome)), ficha.id] as const),
    ...itens.map(({ ficha }) => [ficha.id, ficha.id] as const),
  ]);
}

function lerItem(verbo: string, palavras: readonly string[], itens: Map<string, string>): string {
  const nome = semLigacoes(palavras);
  const id = itens.get(nome);
  if (id) return id;
  if (!nome)
    throw new ErroDeComando(`Falta dizer o que ${verbo}. Veja o que você tem com "mochila".`);

  const parecido = maisParecida(nome, itens.keys());
  throw new ErroDeComando(`Não existe o item ${citar(nome)}.`, parecido && `${verbo} ${parecido}`);
}
