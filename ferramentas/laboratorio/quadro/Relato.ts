import * as v from 'valibot';

const Textos = v.array(v.string());

/** O formato de um {@link Relato}. Ele vem do quadro, onde roda qualquer código, e é conferido. */
export const EsquemaDoRelato = v.object({
  /** O arquivo de quem enviou o texto. Vazio no que acontece sem comando, como o começo. */
  origem: v.string(),
  texto: v.string(),
  /** O que o interpretador entendeu. Falta se ele não entendeu. */
  comando: v.optional(v.string()),
  /** O que as regras disseram. Falta se o comando não era assunto delas. */
  aceito: v.optional(v.boolean()),
  /** A ação e os ganchos das criações que as regras chamaram: `Mover.executar`, `Morcego.agir`. */
  ganchos: Textos,
  /** Cada evento, com o arquivo de cada observador que foi chamado por causa dele. */
  eventos: v.array(v.object({ tipo: v.string(), dados: v.string(), observadores: Textos })),
});

/** O caminho de um comando pelo jogo. */
export type Relato = v.InferOutput<typeof EsquemaDoRelato>;
