// O robô não sabe o que é uma alavanca. Ele descreve o jogo em frases, antes e depois de mexer em
// algo, e compara as descrições.
import type { Entidade } from '../../../nucleo/Entidade';
import { Arma } from '../../Arma';
import type { Heroi } from '../../entidades/herois/Heroi';
import { Chao } from '../../entidades/terrenos/Chao';
import { Parede } from '../../entidades/terrenos/Parede';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import type { Terreno } from '../../Terreno';
import type { Lugar } from '../Alcance';

/** Os campos que mudam só de alguém passar por perto. */
const PASSAGEIROS = new Set(['posicao', 'alerta']);
/** De uma pilha maior do que isto, um a mais já não é novidade. */
const FARTURA = 50;

/** Diz se o terreno é mais do que chão ou parede. */
export function ehEspecial({ constructor }: Terreno): boolean {
  return constructor !== Chao && constructor !== Parede;
}

/** Como estão os terrenos e as criaturas de algumas salas, e os efeitos do herói. */
export function descreverSalas(salas: readonly Sala[], { heroi }: Submundo): string {
  const frases = heroi.efeitos.map(({ tipo }) => tipo);
  for (const sala of salas) {
    for (const { terreno, posicao } of sala.celulas.valores) {
      if (!ehEspecial(terreno)) continue;
      frases.push(`${posicao.x},${posicao.y} ${descrever(terreno)}`);
      for (const ligado of terreno.ligacoes) frases.push(descrever(ligado));
    }
    for (const um of sala.personagens) {
      // Só um neutro costuma ficar onde foi deixado. De um hostil, basta saber que ainda existe.
      const onde = um.faccao === 'neutra' ? `${um.posicao.x},${um.posicao.y}` : '';
      frases.push(um.faccao === 'hostil' ? `${um.id}` : `${onde} ${descrever(um)}`);
    }
  }
  return frases.sort().join('\n');
}

/** O que o herói tem. Com três moedas, são três frases: assim, ganhar algo é ter uma frase nova. */
export function posses({ mochila, vida }: Heroi): string[] {
  const frases = contar('vida', vida);
  for (const item of mochila) {
    const forca = JSON.stringify([item.bonus, item instanceof Arma && item.ataque]);
    const pose = item.turnosDeEspera > 0 ? 'normal' : poseDe(item);
    frases.push(...contar(`${item.tipo} ${pose} ${forca}`, item.quantidade));
  }
  return frases;
}

/** O que há de interessante em um lugar a que o herói chega. */
export function achadosEm({ sala, celula, aberto, seguro }: Lugar): string[] {
  const { terreno, criatura, itens, posicao } = celula;
  const achados = aberto ? itens.map(({ id }) => `item ${id}`) : [];
  if (criatura && criatura.faccao !== 'aliada') achados.push(`criatura ${criatura.id}`);
  // Uma placa debaixo de uma pedra já foi achada: tirar a pedra de cima não é progresso.
  const pisavel = aberto || criatura !== undefined;
  if (ehEspecial(terreno) && (pisavel || terreno.aoEsbarrar)) {
    achados.push(`${terreno.tipo} ${sala.numero} ${posicao.x},${posicao.y} ${pisavel}`);
  }
  return seguro ? achados.flatMap((achado) => [achado, `${achado} sem perigo`]) : achados;
}

/** A pose de uma entidade. Se a classe tem um defeito nela, vale a normal, como nas telas. */
export function poseDe(entidade: Entidade): string {
  try {
    return entidade.pose;
  } catch {
    return 'normal';
  }
}

function contar(nome: string, quantidade: number): string[] {
  return Array.from({ length: Math.min(quantidade, FARTURA) }, (_, i) => `${nome} ${i + 1}`);
}

function descrever(entidade: Entidade): string {
  let frase = entidade.tipo;
  for (const [campo, valor] of Object.entries(entidade)) {
    // Duas pedras iguais que trocam de lugar deixam a sala como estava.
    if (campo !== 'id' && !PASSAGEIROS.has(campo)) frase += ` ${resumir(valor)}`;
  }
  return frase;
}

/** De uma coleção, basta o tamanho; de outro objeto, a classe. */
function resumir(valor: unknown): string {
  if (typeof valor === 'function') return valor.name;
  if (typeof valor !== 'object' || valor === null) return String(valor);
  if (Array.isArray(valor)) return String(valor.length);
  if (valor instanceof Set || valor instanceof Map) return String(valor.size);
  return valor.constructor?.name;
}
