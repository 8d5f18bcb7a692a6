import { continuar } from '../../../tutorial/projeto/apoio/passagem.js';
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { SO_DELA } from '../../capitulos/soDela';
import { ehCodigo } from '../../bancada/projeto/caminhos';
import type { Heranca } from './heranca';
import { citarArquivos } from './juntar';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { Comeco } from '../../progresso/caderno/Caderno';
import type { Partida, Partidas } from './Partida';
import { comOQueEDela } from './toques';
import { ehSprite, Plano } from '../../../tutorial/projeto/apoio/Plano.js';
import { cumprir, levarCodigo, levarToques } from './transportar';

/** Os jeitos de começar que fazem sentido. O código de alguém só serve ao capítulo seguinte. */
export function comecosPossiveis(destino: CapituloSemTexto, origem?: Heranca): Comeco[] {
  const semOCodigo: Comeco[] = ['meus-toques', 'do-zero'];
  return origem && ehVizinho(destino, origem) ? ['meu-codigo', ...semOCodigo] : semOCodigo;
}

/** Diz se o código de um capítulo pode continuar no outro. */
export function ehVizinho(destino: CapituloSemTexto, { capitulo }: Heranca): boolean {
  return capitulo.numero === destino.numero - 1;
}

/**
 * Monta o começo de um capítulo. Sem `escolha`, usa o que tem mais da pessoa e já funcionou.
 * @param meu - O que ela já fez neste mesmo capítulo, se o está recomeçando.
 */
export function comecar(
  destino: CapituloSemTexto,
  origem?: Heranca,
  escolha?: Comeco,
  meu?: Heranca,
): Partidas {
  const partidas = herdar(destino, origem, escolha);
  if (!meu) return partidas;
  const retocar = (partida: Partida): Partida => {
    if (escolha !== 'meus-toques')
      return { ...partida, projeto: comOQueEDela(partida.projeto, meu) };
    const projeto = levarToques(partida.projeto, destino, { ...meu, terminou: false });
    return { ...partida, projeto, nosso: destino.inicio, incerta: true };
  };
  return [retocar(partidas[0]), ...partidas.slice(1).map(retocar)];
}

function herdar(destino: CapituloSemTexto, origem?: Heranca, escolha?: Comeco): Partidas {
  if (!origem) return [{ projeto: destino.inicio, notas: [] }];
  if (escolha === 'do-zero') return [{ projeto: comOQueEDela(destino.inicio, origem), notas: [] }];
  const { numero } = origem.capitulo;
  const vizinho = ehVizinho(destino, origem);
  if (vizinho && escolha === 'meu-codigo')
    return [{ ...comOCodigo(destino, origem), incerta: false }];
  if (!vizinho || escolha || destino.comecaNoJogo) return [comOsToques(destino, origem)];

  const { aprovados } = origem;
  if (!aprovados) {
    const conselho =
      `As verificações do capítulo ${numero} ainda não passaram. Para seguir com o seu código, ` +
      'termine-o e aperte Verificar, ou recomece este capítulo com ele assim mesmo.';
    return [comOsToques(destino, origem, conselho)];
  }
  // Depois de passar, ela pode ter deixado uma linha pela metade. Os toques não quebram nada.
  const desenhos = [...diferenca(aprovados, origem.arquivos)].filter(([nome]) => ehSprite(nome));
  const arquivos = comOQueEDela(mudar(aprovados, new Map(desenhos)), origem);
  const partida = comOCodigo(destino, { ...origem, arquivos });
  const depois = [...diferenca(arquivos, origem.arquivos).keys()];
  const ficou = `Ele veio como estava quando passou nas verificações: o que você mudou depois em ${citarArquivos(depois)} ficou lá.`;
  const aprovada = depois.length > 0 ? { ...partida, notas: [...partida.notas, ficou] } : partida;
  if (!aprovada.incerta) return [aprovada];
  const porque =
    'Tentei trazer o seu código, mas não consegui fazê-lo compilar com o que o tutorial mudou.';
  return [aprovada, comOsToques(destino, origem, porque)];
}

/** O nosso código com os toques dela. Só o compilador sabe se os arquivos `.ts` dela servem. */
export function comOsToquesDela(
  nosso: Projeto,
  destino: CapituloSemTexto,
  origem: Heranca,
): Omit<Partida, 'notas'> {
  const projeto = levarToques(nosso, destino, origem);
  const incerta = [...diferenca(nosso, projeto).keys()].some(
    (caminho) => ehCodigo(caminho) && !SO_DELA.includes(caminho),
  );
  return { projeto, nosso, incerta };
}

function comOsToques(destino: CapituloSemTexto, origem: Heranca, ...resto: string[]): Partida {
  const codigo = destino.comecaNoJogo ? 'o jogo completo' : 'o nosso código';
  const nota =
    `Este capítulo começou com ${codigo} e com os seus toques, como os desenhos. ` +
    `Tudo o que você escreveu no capítulo ${origem.capitulo.numero} continua lá.`;
  return { ...comOsToquesDela(destino.inicio, destino, origem), notas: [nota, ...resto] };
}

/** Como `npm run capitulo`: o código da pessoa, mais o que o tutorial mudou de lá para cá. */
function comOCodigo(destino: CapituloSemTexto, origem: Heranca): Partida {
  const { capitulo, arquivos, aposentados } = origem;
  const outraEdicao = destino.comecaNoJogo
    ? aposentados.length > 0
    : diferenca(mudar(capitulo.fim, destino.fornecidos), destino.inicio).size > 0;
  const plano = new Plano((caminho) => arquivos.get(caminho), { porTrechos: outraEdicao });
  continuar(plano, capitulo, destino, origem.terminou);
  const { projeto, conflitos } = outraEdicao
    ? levarCodigo(plano, capitulo.fim, destino.inicio, origem)
    : cumprir(plano, origem);

  const notas = [`Você continua com o seu código do capítulo ${capitulo.numero}.`];
  if (outraEdicao) notas.push('O tutorial mudou desde então, e as novidades já estão nele.');
  if (conflitos.length > 0) {
    const oQue = outraEdicao ? 'algumas linhas suas' : 'o que você tinha mudado';
    notas.push(
      `Este capítulo precisou trocar ${oQue} em ${citarArquivos(conflitos)}. ` +
        `A sua versão continua no capítulo ${capitulo.numero}.`,
    );
  }
  const incerta = outraEdicao || conflitos.some(ehCodigo);
  return { projeto, notas, herdada: !origem.daSolucao, incerta };
}
