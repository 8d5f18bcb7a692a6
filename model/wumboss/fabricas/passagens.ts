import { alcancaveis } from '../../grade/caminhos';
import { OPOSTA, type Direcao } from '../../grade/Direcao';
import { distancia, vizinha } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import { Passagem } from '../entidades/terrenos/Passagem';
import { ErroDeSala } from '../ErroDeSala';
import type { Sala } from '../Sala';

/** Ninguém deve entrar em uma sala já ao alcance de um inimigo. */
const FOLGA_DOS_INIMIGOS = 3;

/** As casas livres do maior trecho da sala que se percorre sem pisar em nada perigoso. */
export function chaoFirme(sala: Sala): Posicao[] {
  const segura = (casa: Posicao): boolean => {
    const { terreno } = sala.celula(casa);
    return terreno.aceitaInimigos && !terreno.perigoso;
  };
  const porVisitar = new Set(sala.celulas.valores.filter(({ posicao }) => segura(posicao)));
  let maior: Posicao[] = [];
  for (const { posicao } of porVisitar) {
    const trecho = alcancaveis(sala.celulas, posicao, segura);
    for (const casa of trecho) porVisitar.delete(sala.celula(casa));
    if (trecho.length > maior.length) maior = trecho;
  }
  return maior.filter((casa) => sala.celula(casa).livre);
}

/** Sorteia uma das casas, entre as que ficam mais longe dos inimigos, até a folga pedida. */
export function sortearCasaTranquila(
  sala: Sala,
  casas: readonly Posicao[],
  sorteio: Sorteio,
  folga: number = FOLGA_DOS_INIMIGOS,
): Posicao {
  const { inimigos } = sala;
  const sossego = (casa: Posicao): number =>
    Math.min(folga, ...inimigos.map(({ posicao }) => distancia(posicao, casa)));
  const melhor = Math.max(...casas.map(sossego));
  return sorteio.escolher(casas.filter((casa) => sossego(casa) === melhor));
}

/** Sorteia a casa livre, encostada na parede de um lado, que ficará diante de uma porta. */
function sortearSoleira(sala: Sala, lado: Direcao, sorteio: Sorteio): Posicao {
  const encostadas = chaoFirme(sala).filter((casa) => {
    const parede = vizinha(casa, lado);
    return sala.celulas.em(vizinha(parede, lado)) === undefined;
  });
  if (encostadas.length === 0) {
    throw new ErroDeSala(
      `A sala "${sala.nome}" não tem onde abrir uma porta no lado ${lado}. ` +
        'Deixe ali, junto à parede, uma casa de chão vazia e ligada ao resto da sala.',
    );
  }
  return sortearCasaTranquila(sala, encostadas, sorteio);
}

/** Abre uma porta em cada sala, uma levando à outra. Devolve a de `origem`. */
export function ligarSalas(origem: Sala, lado: Direcao, destino: Sala, sorteio: Sorteio): Passagem {
  const aqui = sortearSoleira(origem, lado, sorteio);
  const la = sortearSoleira(destino, OPOSTA[lado], sorteio);
  abrirPassagem(destino, la, OPOSTA[lado], origem, aqui);
  return abrirPassagem(origem, aqui, lado, destino, la);
}

/** Abre uma porta só de ida, na parede ao lado da `soleira`, que leva à `chegada` do `destino`. */
export function abrirPassagem(
  sala: Sala,
  soleira: Posicao,
  lado: Direcao,
  destino: Sala,
  chegada: Posicao,
): Passagem {
  const passagem = new Passagem();
  passagem.lado = lado;
  passagem.destino = destino.numero;
  passagem.chegada = chegada;
  sala.celula(vizinha(soleira, lado)).trocarTerreno(passagem);
  return passagem;
}
