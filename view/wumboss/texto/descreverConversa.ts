import type { Conversa } from '../../../model/wumboss/Conversa';

/** Como as respostas são escritas: para quem as digita, ou para quem aperta o número delas. */
export type JeitoDeResponder = 'comandos' | 'teclas';

/** "Mercador: Vai levar?" */
export function descreverFala({ com, texto }: Conversa): string {
  return `${com.ficha.nome}: ${texto}`;
}

/** As respostas possíveis, uma por linha. */
export function listarRespostas({ respostas }: Conversa, jeito: JeitoDeResponder): string[] {
  if (jeito === 'comandos') return respostas.map((texto, i) => `  responder ${i + 1}: ${texto}`);
  return [...respostas.map((texto, i) => `Tecla ${i + 1}: ${texto}`), 'Esc encerra a conversa.'];
}

/** A pergunta que ficou no ar, com as respostas, para quem não acabou de ouvi-la. */
export function lembrarConversa(conversa: Conversa, jeito: JeitoDeResponder): string[] {
  const { com, texto } = conversa;
  return [`${com.ficha.nome} espera a sua resposta: ${texto}`, ...listarRespostas(conversa, jeito)];
}
