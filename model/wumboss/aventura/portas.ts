import { DIRECOES, OPOSTA, type Direcao } from '../../grade/Direcao';
import { dentro } from '../../grade/Grade';
import { vizinha } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { SalaDaAventura, VerbeteDePorta } from '../Aventura';
import type { Planta } from '../Planta';

/** Uma porta, no lugar em que foi desenhada. */
export interface Porta extends VerbeteDePorta {
  /** O nome da sala em que ela fica. */
  readonly de: string;
  /** A casa dela, na borda. */
  readonly casa: Posicao;
  /** A parede em que ela fica. */
  readonly lado: Direcao;
  /** A casa logo à frente, do lado de dentro. */
  readonly soleira: Posicao;
}

/** As casas que têm este símbolo, em ordem de leitura. */
export function casasCom(simbolo: string, { linhas }: Planta): Posicao[] {
  const casas: Posicao[] = [];
  linhas.forEach((linha, y) => {
    for (let x = 0; x < linha.length; x++) if (linha[x] === simbolo) casas.push({ x, y });
  });
  return casas;
}

/** A parede em que uma casa fica. As do miolo não ficam em nenhuma, nem as dos cantos. */
export function ladoDe(casa: Posicao, { linhas }: Planta): Direcao | undefined {
  const tamanho = { largura: linhas[0]?.length ?? 0, altura: linhas.length };
  const lados = DIRECOES.filter((lado) => !dentro(vizinha(casa, lado), tamanho));
  return lados.length === 1 ? lados[0] : undefined;
}

/** As portas de uma sala, em ordem de leitura. */
export function portasDe(sala: SalaDaAventura): Porta[] {
  return sala.linhas.flatMap((linha, y) =>
    [...linha].flatMap((simbolo, x) => {
      const verbete = sala.legenda[simbolo];
      if (verbete?.tipo !== 'porta') return [];
      const casa = { x, y };
      const lado = ladoDe(casa, sala);
      if (!lado) return [];
      return [{ ...verbete, de: sala.nome, casa, lado, soleira: vizinha(casa, OPOSTA[lado]) }];
    }),
  );
}

/**
 * Para cada porta, aquela por onde se sai do outro lado. Se duas salas têm várias entre si, a do
 * leste faz par com a do oeste e, na mesma parede, a primeira com a primeira.
 */
export function parearPortas(portas: readonly Porta[]): Map<Porta, Porta> {
  const pares = new Map<Porta, Porta>();
  const voltasDe = (ida: Porta): Porta[] =>
    portas.filter(({ de, para }) => de === ida.para && para === ida.de);

  for (const soDeFrente of [true, false]) {
    for (const ida of portas) {
      if (pares.has(ida)) continue;
      const volta = voltasDe(ida).find(
        (outra) => !pares.has(outra) && (!soDeFrente || outra.lado === OPOSTA[ida.lado]),
      );
      if (volta) pares.set(ida, volta).set(volta, ida);
    }
  }
  // Quem sobrou divide a volta com outra.
  for (const ida of portas) {
    const volta = pares.get(ida) ?? voltasDe(ida)[0];
    if (volta) pares.set(ida, volta);
  }
  return pares;
}
