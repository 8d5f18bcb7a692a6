import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Meta } from '../../../model/wumboss/Enredo';
import type { Categoria, Peca } from '../../../model/wumboss/Peca';
import { citar } from '../../palavras';
import type { Campo } from '../lerPlanilha';
import type { Revisao } from '../Revisao';
import { Elenco } from './Elenco';
import { Nomes } from './Nomes';
import { trecho } from './Rascunho';

const TIPOS = new Nomes(
  (['sair', 'limpar', 'derrotar', 'pegar', 'livre'] as const).map((tipo) => [tipo, tipo] as const),
);

const ALVOS = {
  derrotar: {
    oQue: 'a criatura',
    exemplo: 'derrotar orc',
    serve: (categoria: Categoria) => ['inimigo', 'habitante'].includes(categoria),
  },
  pegar: {
    oQue: 'o item',
    exemplo: 'pegar mapa',
    serve: (categoria: Categoria) => categoria === 'item',
  },
};

/** Lê o que vem depois de `Meta:`. Se não entende, anota o erro. */
export function lerMeta(
  campo: Campo,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): Meta | undefined {
  const [verbo = ''] = campo.texto.split(/\s/, 1);
  const resto = trecho(campo, verbo.length);
  const tipo = TIPOS.achar(verbo);
  if (!tipo) {
    const conserto =
      TIPOS.sugerir(verbo) ??
      'Ela pode ser: sair, limpar, derrotar ALGUÉM, pegar ALGO ou livre. Uma frase sua vai em "Objetivo:".';
    revisao.erro(campo, `Não conheço a meta ${citar(verbo)}. ${conserto}`);
    return undefined;
  }
  if (tipo !== 'derrotar' && tipo !== 'pegar') {
    if (resto.texto) revisao.aviso(resto, `Li só "${tipo}". Uma frase sua vai em "Objetivo:".`);
    return { tipo };
  }

  const { oQue, exemplo, serve } = ALVOS[tipo];
  const elenco = new Elenco(catalogo, serve);
  const alvo = elenco.achar(resto.texto);
  if (alvo) return { tipo, alvo: alvo.tipo };
  if (tipo === 'derrotar' && /^todos\b/i.test(resto.texto)) return { tipo: 'limpar' };
  const causa = resto.texto ? `Não conheço ${oQue} ${citar(resto.texto)}.` : `Falta ${oQue}.`;
  const conserto = elenco.sugerir(resto.texto) ?? `Use o id da ficha, como em "${exemplo}".`;
  revisao.erro(resto, `${causa} ${conserto}`);
  return undefined;
}
