import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import { criarPasso, type Capitulo, type Passo } from '../Capitulo';
import { escreverPassos } from '../escreverBlocos';
import { cobre, escreverFicha } from '../Ficha';
import { CAPITULOS, fornecidosEm, type Fonte } from '../Fonte';
import { montarTutorial, type Tutorial } from '../lerCapitulos';

/** Um ponto do tutorial: o início de um capítulo, o fim de um passo ou a solução do desafio. */
export interface Momento {
  /** `9.0` é o início do capítulo 9; `9.5`, o fim do passo 5; `9.desafio`, a solução. */
  readonly nome: string;
  readonly capitulo: Capitulo;
  /** De onde ele vem. O início de um capítulo que parte do jogo publicado não vem de nenhum. */
  readonly anterior: Momento | undefined;
  /** Os arquivos que chegam aqui direto do jogo publicado. */
  readonly reais: ReadonlySet<string>;
  /** O projeto como está guardado. */
  readonly antigo: Projeto;
  /** O projeto como vai ficar. */
  readonly novo: Map<string, string>;
}

/** O tutorial aberto para edição: todos os momentos, em ordem, e o jogo em que eles terminam. */
export class Historia {
  readonly tutorial: Tutorial;
  readonly momentos: Momento[] = [];
  /** O último passo de cada capítulo que termina no jogo publicado. */
  readonly fins: Momento[] = [];

  /** @param repositorio - Os arquivos de texto, pelo caminho a partir da raiz. */
  constructor(private readonly repositorio: Projeto) {
    this.tutorial = montarTutorial(repositorio);
    let ultimo: Momento | undefined;
    for (const [i, capitulo] of this.tutorial.capitulos.entries()) {
      const criar = (nome: number | string, antigo: Projeto, reais: Iterable<string>): Momento => {
        const dados = { capitulo, anterior: ultimo, reais: new Set(reais), antigo };
        const momento = { ...dados, nome: `${capitulo.numero}.${nome}`, novo: new Map(antigo) };
        this.momentos.push(momento);
        return momento;
      };
      const reaisEntre = (arquivos: Mudancas, passo?: string): string[] => {
        const guardados = fornecidosEm(this.tutorial.fontes[i] as Fonte, passo);
        return [...arquivos.keys()].filter((um) => !guardados.has(um));
      };
      const chegam = capitulo.comecaNoJogo ? capitulo.inicio : capitulo.fornecidos;
      if (capitulo.comecaNoJogo) ultimo = undefined;
      ultimo = criar(0, capitulo.inicio, reaisEntre(chegam));
      for (const [n, passo] of capitulo.passos.entries()) {
        ultimo = criar(n + 1, passo.depois, reaisEntre(passo.fornecidos, passo.nome));
      }
      if (capitulo.terminaNoJogo) this.fins.push(ultimo);
      criar('desafio', capitulo.solucao.depois, []);
    }
  }

  /** O momento que tem este nome. */
  achar(nome: string): Momento {
    const momento = this.momentos.find((um) => um.nome === nome);
    if (momento) return momento;
    throw new Error(
      `Não existe o passo "${nome}". Escreva 9.5 para o passo 5 do capítulo 9, ` +
        '9.0 para o início dele e 9.desafio para a solução.',
    );
  }

  /** O repositório, com os blocos e os arquivos fornecidos que levam ao novo estado de cada momento. */
  escrever(): Projeto {
    const mudancas = new Map<string, string | undefined>();
    for (const [i, capitulo] of this.tutorial.capitulos.entries()) {
      const [inicio, ...outros] = this.momentos.filter((um) => um.capitulo === capitulo);
      const fonte = this.tutorial.fontes[i];
      if (!inicio || !fonte) continue;
      const antigos = [...capitulo.passos, capitulo.solucao];
      const passos = outros.map((momento, n) => refazerPasso(antigos[n] as Passo, momento));
      const texto = escreverPassos({ ...capitulo, solucao: passos.pop() as Passo, passos });
      const guardados = passos.flatMap(({ nome, depois }) =>
        [...fornecidosEm(fonte, nome).keys()].map((um) => [`fornecidos/${um}`, depois.get(um)]),
      );
      for (const [arquivo, conteudo] of [
        ...this.refazerInicio(inicio, fonte),
        ...guardados,
        ['README.md', texto],
      ]) {
        mudancas.set(`${CAPITULOS}${capitulo.nome}/${arquivo}`, conteudo);
      }
    }
    return mudar(this.repositorio, mudancas);
  }

  private refazerInicio({ anterior, novo }: Momento, fonte: Fonte): Mudancas {
    const { ficha } = fonte;
    const mudancas = new Map<string, string | undefined>();
    const apagar: string[] = [];
    for (const arquivo of fornecidosEm(fonte).keys())
      mudancas.set(`fornecidos/${arquivo}`, novo.get(arquivo));
    for (const [arquivo, texto] of diferenca(anterior?.novo ?? this.base(ficha), novo)) {
      if (texto === undefined) apagar.push(arquivo);
      else if (!ficha.fornecidos.reais.some((caminho) => cobre(caminho, arquivo))) {
        mudancas.set(`fornecidos/${arquivo}`, texto);
      }
    }
    if (String(apagar.sort()) !== String([...ficha.fornecidos.apagar].sort())) {
      const nova = { ...ficha, fornecidos: { ...ficha.fornecidos, apagar } };
      mudancas.set('capitulo.json', escreverFicha(nova));
    }
    return mudancas;
  }

  private base({ comecaNoJogo }: Fonte['ficha']): Projeto {
    return comecaNoJogo ? this.tutorial.jogo : new Map();
  }
}

/** Os blocos ficam na ordem que tinham, e os novos vêm depois. */
function refazerPasso(passo: Passo, { anterior, novo, reais }: Momento): Passo {
  const { nome, mudancas } = passo;
  const fornecidos = new Map(
    [...passo.fornecidos].map(([um, texto]) => [um, reais.has(um) ? texto : novo.get(um)]),
  );
  const antes = anterior?.novo ?? new Map<string, string>();
  const agora = diferenca(mudar(antes, fornecidos), novo);
  const ordem = [...mudancas.keys(), ...agora.keys()].filter((arquivo) => agora.has(arquivo));
  return criarPasso(nome, antes, new Map(ordem.map((um) => [um, agora.get(um)])), fornecidos);
}

/** O momento em que um arquivo ganhou o conteúdo que tem neste. */
export function ultimaMudanca(arquivo: string, momento: Momento): Momento {
  const { anterior, antigo, reais } = momento;
  const veioDeAntes = !reais.has(arquivo) && anterior?.antigo.get(arquivo) === antigo.get(arquivo);
  return anterior && veioDeAntes ? ultimaMudanca(arquivo, anterior) : momento;
}

/** Põe um arquivo no novo estado de um momento ou, sem texto, tira-o de lá. */
export function por({ novo }: Momento, arquivo: string, texto: string | undefined): void {
  if (texto === undefined) novo.delete(arquivo);
  else novo.set(arquivo, texto);
}
