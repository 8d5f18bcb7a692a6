import { Indice } from '../../bancada/importacoes/Indice';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { ENTIDADES, SPRITES } from '../Criacao';
import { semImportacoes, testesIntactos } from './testes';

/** Dos arquivos de um zip, os que são de quem cria. O código do jogo fica de fora, de que versão for. */
export function separarCriacoes(lidos: Projeto, jogo: Projeto): Projeto {
  const testes = testesIntactos(new Map([...lidos].filter(([um]) => !jogo.has(um))), jogo);
  const novos = [...lidos].filter(([caminho, texto]) =>
    caminho.startsWith(SPRITES)
      ? jogo.get(caminho) !== texto
      : !jogo.has(caminho) && !testes.includes(caminho),
  );
  const trazOJogo = [...lidos.keys()].some(
    (caminho) => caminho.endsWith('.ts') && !caminho.startsWith(ENTIDADES) && jogo.has(caminho),
  );
  if (!trazOJogo) return new Map(novos);

  // De um projeto inteiro, que traz também os outros jogos, vêm as entidades e o que elas importam.
  const [dela, nosso] = [new Indice(lidos), new Indice(jogo)];
  const mudouDeLugar = (arquivo: string): boolean => {
    const donos = dela.modulo(arquivo).declarados.map((nome) => nosso.donos(nome));
    if (!arquivo.startsWith(ENTIDADES)) {
      return arquivo.endsWith('.ts') && donos.every(({ length }) => length > 0);
    }
    // Uma entidade dela pode ter o nome de uma nossa: só o mesmo código tira a dúvida.
    const codigo = semImportacoes(lidos.get(arquivo) ?? '');
    return donos.flat().some((dono) => semImportacoes(jogo.get(dono) ?? '') === codigo);
  };
  const ficam = new Set(
    novos
      .map(([caminho]) => caminho)
      .filter((um) => um.startsWith(SPRITES) || (um.startsWith(ENTIDADES) && !mudouDeLugar(um))),
  );
  for (const arquivo of ficam) {
    for (const { endereco } of dela.modulo(arquivo).importacoes) {
      const outro = dela.achar(arquivo, endereco.texto);
      if (outro && !jogo.has(outro) && !mudouDeLugar(outro)) ficam.add(outro);
    }
  }
  return new Map(novos.filter(([caminho]) => ficam.has(caminho)));
}
