import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Terreno } from '../../../model/wumboss/Terreno';
import { poseDe } from '../../comum/arte/poseDe';

/** Diz se o terreno reage a um esbarrão, aciona outro ou é acionado: alavanca, placa, portão... */
export function ehMecanismo(terreno: Terreno): boolean {
  const ligado = terreno.ligacoes.length > 0 || terreno.fiosQueChegam > 0;
  return !terreno.oculto && (ligado || terreno.aoEsbarrar !== undefined);
}

/** O nome, com o que o desenho mostra dele agora: "Alavanca (puxada)", "Portão (não dá passagem)". */
export function nomeDoMecanismo(terreno: Terreno, jogo: Submundo): string {
  const pose = poseDe(terreno);
  // Uma alavanca também não dá passagem, mas isso ninguém esperava dela.
  const barra = jogo.impedimento(terreno) && (terreno.fiosQueChegam > 0 || !terreno.aoEsbarrar);
  const estado = [pose !== 'normal' && pose.replaceAll('-', ' '), barra && 'não dá passagem'];
  const detalhes = estado.filter(Boolean).join(', ');
  return detalhes ? `${terreno.ficha.nome} (${detalhes})` : terreno.ficha.nome;
}
