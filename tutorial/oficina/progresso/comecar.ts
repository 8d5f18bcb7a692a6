import { mudar, type Projeto } from '../../montagem/Capitulo';
import { numerosDe, type Caderno } from './Caderno';
import { expandir } from './diferencas';
import { citarArquivos, juntar } from './juntar';
import type { CapituloDaOficina, Comeco } from './tipos';
import { comToques, ehSprite, type Origem } from './toques';

/** Os arquivos com que um capítulo começa, e o que dizer sobre eles. */
export interface Partida {
  readonly projeto: Projeto;
  readonly notas: readonly string[];
}

/** O trabalho mais adiantado entre os que vêm antes deste capítulo. */
export function acharOrigem(
  caderno: Caderno,
  destino: CapituloDaOficina,
  todos: readonly CapituloDaOficina[],
): Origem | undefined {
  const feitos = numerosDe(caderno).filter((numero) => numero < destino.numero);
  const capitulo = todos.filter(({ numero }) => feitos.includes(numero)).at(-1);
  const folha = capitulo && caderno.capitulos[capitulo.numero];
  if (!capitulo || !folha) return undefined;
  const placar = folha.placares.capitulo;
  const terminou = !!placar?.total && placar.passaram === placar.total;
  return { capitulo, arquivos: expandir(capitulo, folha.arquivos), terminou };
}

/** Os jeitos de começar que fazem sentido. O código de alguém só serve ao capítulo seguinte. */
export function comecosPossiveis(destino: CapituloDaOficina, origem?: Origem): Comeco[] {
  if (!origem) return ['do-zero'];
  const vizinho = origem.capitulo.numero === destino.numero - 1;
  return vizinho ? ['meu-codigo', 'meus-toques', 'do-zero'] : ['meus-toques', 'do-zero'];
}

/** Monta o começo de um capítulo. Sem `escolha`, usa o que tem mais da pessoa e ainda funciona. */
export function comecar(destino: CapituloDaOficina, origem?: Origem, escolha?: Comeco): Partida {
  if (!origem || escolha === 'do-zero') return { projeto: destino.inicio, notas: [] };
  const { numero } = origem.capitulo;
  const vizinho = comecosPossiveis(destino, origem).includes('meu-codigo');
  const recomendado = origem.terminou && !destino.comecaNoJogo;
  if (vizinho && (escolha ? escolha === 'meu-codigo' : recomendado)) {
    return continuar(destino, origem);
  }

  const codigo = destino.comecaNoJogo ? 'o jogo completo' : 'o nosso código';
  const notas = [
    `Este capítulo começou com ${codigo} e com os seus toques, como os desenhos. ` +
      `Tudo o que você escreveu no capítulo ${numero} continua lá.`,
  ];
  if (vizinho && !escolha && !origem.terminou) {
    notas.push(
      `As verificações do capítulo ${numero} ainda não passaram. Para seguir com o seu código, ` +
        'termine-o e aperte Verificar, ou recomece este capítulo com ele assim mesmo.',
    );
  }
  return { projeto: comToques(destino.inicio, destino, origem), notas };
}

/** Como `npm run capitulo`: o código da pessoa, mais o que o tutorial mudou de lá para cá. */
function continuar(destino: CapituloDaOficina, { capitulo, arquivos }: Origem): Partida {
  // O jogo publicado não tem a criatura nem os testes da pessoa, mas isso não é motivo para apagá-los.
  const base = new Map(
    [...capitulo.fim].filter(
      ([caminho]) => destino.inicio.has(caminho) || destino.fornecidos.has(caminho),
    ),
  );
  const prontos = capitulo.passos.flatMap(({ fornecidos }) => [...fornecidos]);
  const esquecidos = new Map(prontos.filter(([caminho]) => !arquivos.has(caminho)));
  const { projeto, conflitos } = juntar(base, destino.inicio, mudar(arquivos, esquecidos));
  const sprites = conflitos.filter(ehSprite).map((nome) => [nome, arquivos.get(nome)] as const);
  const trocados = conflitos.filter((caminho) => !ehSprite(caminho));

  const notas = [`Você continua com o seu código do capítulo ${capitulo.numero}.`];
  if (trocados.length > 0) {
    notas.push(
      `Este capítulo precisou trocar o que você tinha mudado em ${citarArquivos(trocados)}. ` +
        `A sua versão continua no capítulo ${capitulo.numero}.`,
    );
  }
  return { projeto: mudar(projeto, new Map(sprites)), notas };
}
