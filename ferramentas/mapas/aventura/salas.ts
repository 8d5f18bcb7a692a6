import { LIMITES_DA_AVENTURA } from '../../../controller/arquivos/limites';
import { citar } from '../../../controller/palavras';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { casasCom, portasDe } from '../../../model/wumboss/aventura/portas';
import { MARCAS } from '../../../model/wumboss/Planta';
import { colocarEntidade, escrever, filtrarFios, pecaEm, trocarVerbetes } from './casas';
import { arrumarNomeDeSala, jaExiste, nomeLivre } from './nomes';
import { emparedar } from './portas';
import { comRoteiro, comSala, salaDe, type AventuraAberta } from './Roteiro';

/** Em "liga 3 em Sala A e B", o leitor tomaria o B por outro símbolo. */
const PARECE_OUTRO_ALVO = /([,;]|\se\s)\s*\S($|[,;.]|\s+(e|em|na|no)\s)|[,;]$|\se$/i;

/** Só as paredes em volta. */
export function desenhoVazio(largura = 11, altura = 9): string[] {
  const parede = 'P'.repeat(largura);
  return [parede, ...Array<string>(altura - 2).fill(`P${'_'.repeat(largura - 2)}P`), parede];
}

/** Lança `ErroDeOpcao` se a aventura passou do que o jogo aceita. */
export function exigirQueCaiba(aventura: AventuraAberta): AventuraAberta {
  const { salas } = aventura.roteiro;
  const casas = salas.reduce((soma, { linhas }) => soma + linhas.join('').length, 0);
  const limite = LIMITES_DA_AVENTURA;
  if (salas.length <= limite.salas && casas <= limite.casas) return aventura;
  throw new ErroDeOpcao(
    `Uma aventura pode ter até ${limite.salas} salas e, somando todas, ${limite.casas / 1000} mil casas.`,
  );
}

/** Põe uma sala vazia no fim da lista, sem abri-la. */
export function acrescentarSala(aventura: AventuraAberta): AventuraAberta {
  const { salas } = aventura.roteiro;
  const outros = salas.map(({ nome }) => nome);
  const nome = nomeLivre('Sala nova', outros);
  const sala = { nome, texto: '', linhas: desenhoVazio(), legenda: {}, notas: [] };
  return exigirQueCaiba(comRoteiro(aventura, { salas: [...salas, sala] }));
}

/** Dá outro nome à sala aberta, também nas portas e nos fios que chegam a ela. Lança `ErroDeOpcao`. */
export function renomearSala(aventura: AventuraAberta, digitado: string): AventuraAberta {
  const [antigo, nome] = [salaDe(aventura).nome, arrumarNomeDeSala(digitado)];
  const outros = aventura.roteiro.salas.map((sala) => sala.nome).filter((um) => um !== antigo);
  if (!nome) throw new ErroDeOpcao('A sala precisa de um nome.');
  if (jaExiste(nome, outros)) throw new ErroDeOpcao(`Já há uma sala ${citar(nome)}.`);
  if (PARECE_OUTRO_ALVO.test(nome)) {
    throw new ErroDeOpcao('Depois de uma vírgula ou de um "e", escreva uma palavra inteira.');
  }
  return trocarVerbetes(comSala(aventura, { nome }), (verbete) => {
    if (verbete.tipo === 'porta')
      return verbete.para === antigo ? { ...verbete, para: nome } : verbete;
    const liga = verbete.liga.map((alvo) =>
      alvo.sala === antigo ? { ...alvo, sala: nome } : alvo,
    );
    return { ...verbete, liga };
  });
}

/** Leva a sala aberta para outro lugar da lista. Se muda a primeira, o herói passa a começar nela. */
export function moverSala(aventura: AventuraAberta, destino: number): AventuraAberta {
  if (!aventura.roteiro.salas[destino]) return aventura;
  const salas = aventura.roteiro.salas.filter((_, i) => i !== aventura.aberta);
  salas.splice(destino, 0, salaDe(aventura));
  const movida = { ...comRoteiro(aventura, { salas }), aberta: destino };
  return salas[0] === aventura.roteiro.salas[0] ? movida : comecarNaPrimeira(movida);
}

/** Tira a sala aberta, com as portas e os fios que chegam a ela. A última que sobra fica. */
export function removerSala(aventura: AventuraAberta): AventuraAberta {
  const { nome } = salaDe(aventura);
  if (aventura.roteiro.salas.length === 1) return aventura;
  const portas = aventura.roteiro.salas.flatMap(portasDe).filter(({ para }) => para === nome);
  const solta = filtrarFios(emparedar(aventura, portas), ({ sala }) => sala !== nome);
  const salas = solta.roteiro.salas.filter((_, i) => i !== aventura.aberta);
  const sem = { ...comRoteiro(solta, { salas }), aberta: Math.max(0, aventura.aberta - 1) };
  return aventura.aberta === 0 ? comecarNaPrimeira(sem) : sem;
}

/** Deixa o `@` só na primeira sala. Se ela não tinha um, ele fica diante de uma porta. */
function comecarNaPrimeira(aventura: AventuraAberta): AventuraAberta {
  let nova = aventura;
  aventura.roteiro.salas.forEach((sala, i) => {
    if (i > 0) nova = colocarEntidade(nova, i, casasCom(MARCAS.inicio, sala), 'chao');
  });
  const primeira = salaDe(nova, 0);
  if (casasCom(MARCAS.inicio, primeira).length > 0) return nova;
  const casa = [
    ...portasDe(primeira).map(({ soleira }) => soleira),
    ...casasCom('_', primeira),
  ].find((uma) => pecaEm(nova, { sala: 0, casa: uma })?.tipo === 'chao');
  return casa ? escrever(nova, 0, [casa], MARCAS.inicio) : nova;
}
