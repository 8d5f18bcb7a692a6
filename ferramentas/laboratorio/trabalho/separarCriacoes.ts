import { Indice } from '../../bancada/importacoes/Indice';
import { lerModulo } from '../../bancada/importacoes/lerModulo';
import { trocar } from '../../bancada/importacoes/reescrever';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { ehDeCriacao, lerCriacoes, SPRITES } from '../Criacao';
import { testeGuardado, testesGenericos } from './testes';

/** Dos arquivos de um zip, os que são de quem cria. O código do jogo fica de fora, de que versão for. */
export function separarCriacoes(lidos: Projeto, jogo: Projeto): Projeto {
  // Um teste genérico em que ninguém mexeu não precisa ser guardado: o laboratório o escreve de novo.
  const semTestes = [...lidos].filter(([um]) => !jogo.has(um) && !um.startsWith('test/'));
  const genericos = testesGenericos(new Map(semTestes), jogo);
  const novos = [...lidos].filter(([caminho, texto]) =>
    caminho.startsWith(SPRITES)
      ? jogo.get(caminho) !== texto
      : !jogo.has(caminho) && genericos.get(caminho) !== texto,
  );
  const trazOJogo = [...lidos.keys()].some(
    (caminho) => caminho.endsWith('.ts') && !ehDeCriacao(caminho) && jogo.has(caminho),
  );
  if (!trazOJogo) return new Map(novos);

  // De um projeto inteiro, que traz também os outros jogos, vêm as criações, o que elas importam e os testes delas.
  const [dela, nosso] = [new Indice(lidos), new Indice(jogo)];
  const mudouDeLugar = (arquivo: string): boolean => {
    const donos = dela.modulo(arquivo).declarados.map((nome) => nosso.donos(nome));
    if (!ehDeCriacao(arquivo)) {
      return arquivo.endsWith('.ts') && donos.every(({ length }) => length > 0);
    }
    // Uma entidade dela pode ter o nome de uma nossa: só o mesmo código tira a dúvida.
    const codigo = semImportacoes(lidos.get(arquivo) ?? '');
    return donos.flat().some((dono) => semImportacoes(jogo.get(dono) ?? '') === codigo);
  };
  const ficam = new Set(
    novos
      .map(([caminho]) => caminho)
      .filter((um) => um.startsWith(SPRITES) || (ehDeCriacao(um) && !mudouDeLugar(um))),
  );
  for (const arquivo of ficam) {
    for (const { endereco } of dela.modulo(arquivo).importacoes) {
      const outro = dela.achar(arquivo, endereco.texto);
      if (outro && !jogo.has(outro) && !mudouDeLugar(outro)) ficam.add(outro);
    }
  }
  for (const criacao of lerCriacoes(lidos).filter(({ arquivo }) => ficam.has(arquivo))) {
    ficam.add(testeGuardado(criacao, lidos) ?? '');
  }
  return new Map(novos.filter(([caminho]) => ficam.has(caminho)));
}

/** O código, sem o que muda quando os arquivos do jogo trocam de lugar. */
function semImportacoes(texto: string): string {
  const cortes = lerModulo(texto).importacoes.map((importacao) => ({ ...importacao, texto: '' }));
  return trocar(texto, cortes).trim();
}
