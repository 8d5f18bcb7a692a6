import type { Lugar, Revisao } from '../arquivos/Revisao';
import type { Fileira } from '../fliperama/recortarDesenho';
import { citar } from '../palavras';
import type { LegendaDasErvas } from './legendaDasErvas';

const NUVEM = 'F';
/** Cada autor de mapas escolheu uma letra para o inimigo. Estas são as que circulam por aí. */
const OUTROS_INIMIGOS = ['M', 'G', 'I', 'N', 'T'];

/** Troca cada símbolo pelo da legenda. Um desconhecido fica como está, e rende um erro. */
export function traduzirSimbolos(
  desenho: readonly Fileira[],
  legenda: LegendaDasErvas,
  revisao: Revisao,
): Fileira[] {
  // Só as letras de a a z: em maiúscula, o "ı" turco viraria um "I".
  const ler = (escrito: string): string =>
    legenda.has(escrito) ? escrito : escrito.replace(/[a-z]/, (letra) => letra.toUpperCase());
  const presentes = new Set<string>();
  for (const { letras } of desenho) for (const letra of letras) presentes.add(ler(letra));
  const apelidos = OUTROS_INIMIGOS.filter((letra) => presentes.has(letra) && !legenda.has(letra));
  const inimigos = presentes.has(NUVEM) ? [NUVEM, ...apelidos] : apelidos;
  const jaAvisados = new Set<string>();

  const traduzir = (escrito: string, casa: Lugar): string => {
    const letra = ler(escrito);
    const simbolo = apelidos.includes(letra) && inimigos.length === 1 ? NUVEM : letra;
    const item = legenda.get(simbolo);
    if (!item) {
      const conserto = apelidos.includes(letra)
        ? `Ele valeria como nuvem se fosse a única letra de inimigo, mas o mapa mistura ` +
          `${inimigos.join(' e ')}. Use só "${NUVEM}".`
        : `Use só estes: ${listar(legenda)}.`;
      revisao.erro(casa, `Não conheço o símbolo ${mostrar(escrito)}. ${conserto}`);
      return escrito;
    }
    // Quem trocou uma letra trocou-a no mapa todo, e um aviso por letra já diz tudo.
    if (!jaAvisados.has(escrito)) {
      jaAvisados.add(escrito);
      const conselho = simbolo === letra ? 'Use maiúsculas.' : `Prefira "${NUVEM}".`;
      revisao.aviso(casa, `Li cada "${escrito}" como "${simbolo}" (${item.nome}). ${conselho}`);
    }
    return simbolo;
  };
  return desenho.map(({ linha, coluna, letras }) => ({
    linha,
    coluna,
    letras: letras.map((letra, x) =>
      legenda.has(letra) ? letra : traduzir(letra, { linha, coluna: coluna + x }),
    ),
  }));
}

function listar(legenda: LegendaDasErvas): string {
  return [...legenda].map(([simbolo, { nome }]) => `${simbolo} (${nome.toLowerCase()})`).join(', ');
}

/** Entre aspas, um caractere invisível não diria nada a quem lê. */
function mostrar(simbolo: string): string {
  if (simbolo === ' ') return '" " (um espaço)';
  if (!/[\p{C}\p{Z}\p{M}]/u.test(simbolo)) return citar(simbolo);
  const codigo = simbolo.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return `invisível U+${codigo}`;
}
