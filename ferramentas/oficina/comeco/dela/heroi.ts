import type { Projeto } from '../../../bancada/projeto/Projeto';
import { MEU_NOME, MINHA_FIGURA } from '../../../capitulos/soDela';
import { comArquivo, declararEm, escreverEm, lerCodigo } from './Achado';
import { entreAspas, type Codigo } from './Codigo';
import { figurasNoCodigo, nomesNoCodigo } from './codigoAntigo';

const NOSSOS_NOMES = ['Lia', 'Herói'];

/** O projeto com o nome que a pessoa deu ao herói. Se o arquivo dela tem um erro, vai só o nome. */
export function comONome(projeto: Projeto, meus: Projeto): Projeto {
  const arquivo = lerCodigo(meus, MEU_NOME);
  const guardado = nomeGuardado(arquivo);
  const nomes = [guardado, ...nomesNoCodigo(meus).map(({ valor }) => valor)].filter(Boolean);
  const nome = nomes.find((um) => !NOSSOS_NOMES.includes(um)) ?? nomes[0];
  const jaEstaLa = nome === guardado && projeto.get(MEU_NOME) === arquivo.texto;
  if (!nome || jaEstaLa) return projeto;

  const noCodigo = projeto.has(MEU_NOME) ? [] : nomesNoCodigo(projeto);
  if (noCodigo.length > 0) return escreverEm(projeto, noCodigo, entreAspas(nome));
  return nome === guardado && arquivo.soGuarda('nome')
    ? comArquivo(projeto, MEU_NOME, arquivo.texto)
    : declararEm(projeto, MEU_NOME, 'nome', entreAspas(nome));
}

/** O projeto com a figura que a pessoa escolheu. */
export function comAFigura(projeto: Projeto, meus: Projeto): Projeto {
  const figuras = [
    meus.get(MINHA_FIGURA),
    ...figurasNoCodigo(meus).map(({ valor }) => `${valor}\n`),
  ];
  const figura = figuras.find((uma) => uma?.trim() && uma.trim() !== 'heroi') ?? figuras[0];
  if (!figura?.trim()) return projeto;
  return projeto.has(MINHA_FIGURA)
    ? comArquivo(projeto, MINHA_FIGURA, figura)
    : escreverEm(projeto, figurasNoCodigo(projeto), entreAspas(figura.trim()));
}

/** Com uma aspa a menos, ou a mais, o nome é o que vem depois do `=`, até o fim da linha. */
function nomeGuardado(arquivo: Codigo): string {
  const valor = arquivo.valoresDe('nome').at(-1) ?? arquivo.todos('Equals')[0]?.nextSibling;
  if (!valor) return '';
  const [linha = ''] = arquivo.texto.slice(valor.from).split(/[;\r\n]/);
  const acabaAli = !valor.nextSibling?.type.isError;
  const nome = (acabaAli && arquivo.textoDe(valor)) || linha.replace(/^['"`´‘“]|['"`´’”]\s*$/g, '');
  return nome.trim() && nome;
}
