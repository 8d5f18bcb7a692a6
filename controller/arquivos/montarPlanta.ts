import { MARCAS, type Planta } from '../../model/wumboss/Planta';
import { citar } from '../palavras';
import type { Legenda } from './Legenda';
import type { Campo, Fileira } from './lerPlanilha';
import type { Revisao } from './Revisao';

/** Transforma as casas de um arquivo em uma `Planta`, ou lança `ErroDeArquivo`. */
export function montarPlanta(
  nome: string,
  desenho: readonly Fileira[],
  legenda: Legenda,
  revisao: Revisao,
): Planta {
  const casas = desenho.map((fileira) => fileira.map((campo) => lerCasa(campo, legenda, revisao)));
  conferirBorda(casas, legenda, revisao);
  conferirInicio(casas.flat(), legenda, revisao);
  revisao.concluir();
  return { nome, linhas: casas.map((fileira) => fileira.map(({ texto }) => texto).join('')) };
}

/** Devolve a casa com o símbolo escrito do jeito certo. */
export function lerCasa(campo: Campo, legenda: Legenda, revisao: Revisao): Campo {
  const escrito = campo.texto || '_';
  const simbolo = legenda.reconhecer(escrito);
  if (simbolo === undefined) {
    const regra = `Cada casa leva um destes: ${legenda.simbolos.join(' ')}`;
    revisao.erro(campo, `Não conheço o símbolo ${citar(escrito)}. ${regra}`);
  } else if (simbolo !== escrito) {
    const leitura = `Li "${escrito}" como "${simbolo}" (${legenda.nome(simbolo)}).`;
    revisao.aviso(campo, `${leitura} Cuidado com maiúsculas e minúsculas.`);
  }
  return { ...campo, texto: simbolo ?? escrito };
}

/** Anota cada casa da borda que não é uma parede. */
export function conferirBorda(casas: readonly Fileira[], legenda: Legenda, revisao: Revisao): void {
  const borda = casas.flatMap((fileira, y) =>
    fileira.filter(
      (_, x) => y === 0 || y === casas.length - 1 || x === 0 || x === fileira.length - 1,
    ),
  );
  // Um símbolo desconhecido já tem o seu erro.
  const buracos = borda.filter(
    ({ texto }) => legenda.reconhecer(texto) && !legenda.ehParede(texto),
  );

  // Quem escreveu a parede em minúscula fez isso muitas vezes, e uma explicação basta.
  const minuscula = buracos.find(({ texto }) => texto === 'p');
  if (minuscula) {
    const causa = `A borda tem "p" minúsculo, que é o ${legenda.nome('p')}.`;
    revisao.erro(minuscula, `${causa} A parede é "P" maiúsculo: troque em toda a borda.`);
  }
  for (const casa of buracos.filter(({ texto }) => texto !== 'p')) {
    const oQueHa = legenda.nome(casa.texto) ?? `"${casa.texto}"`;
    revisao.erro(casa, `A borda está aberta: aqui há ${oQueHa}. Cerque a sala de paredes ("P").`);
  }
}

/** Confere que há onde pôr o herói, e um `@` no máximo. */
export function conferirInicio(casas: readonly Campo[], legenda: Legenda, revisao: Revisao): void {
  const [primeiro, ...repetidos] = casas.filter(({ texto }) => texto === MARCAS.inicio);
  for (const casa of repetidos) {
    const onde = `na linha ${primeiro?.linha}, coluna ${primeiro?.coluna}`;
    revisao.erro(casa, `O herói só começa em um lugar, e já há um "@" ${onde}. Apague um deles.`);
  }
  const [canto] = casas;
  const semLugar = casas.every(
    ({ texto }) => legenda.reconhecer(texto) && !legenda.recebeOHeroi(texto),
  );
  if (canto && semLugar) {
    revisao.erro(canto, 'Não há chão livre para o herói. Ponha um "@" ou um "_" dentro da sala.');
  }
}
