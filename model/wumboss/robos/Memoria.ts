import { Entidade } from '../../nucleo/Entidade';

type Campos = Record<string, unknown>;

/** Anota o conteúdo de algumas entidades, e de tudo o que elas guardam, para devolvê-lo depois. */
export class Memoria {
  private readonly conteudos = new Map<object, object>();

  /** Anota um valor. Números e textos não precisam: já foram com o objeto que os contém. */
  anotar(valor: unknown): void {
    if (typeof valor !== 'object' || valor === null || this.conteudos.has(valor)) return;
    if (Array.isArray(valor) || valor instanceof Set || valor instanceof Map) {
      const itens: unknown[] = [...valor];
      this.conteudos.set(valor, itens);
      for (const item of itens) this.anotar(item);
    } else if (valor instanceof Entidade || Object.getPrototypeOf(valor) === Object.prototype) {
      const campos: Campos = { ...valor };
      this.conteudos.set(valor, campos);
      // Posições e bônus são só de leitura, e são a maior parte dos objetos.
      for (const campo in campos) {
        if (campo !== 'posicao' && campo !== 'bonus') this.anotar(campos[campo]);
      }
    }
  }

  /** Põe de volta, nos mesmos objetos, o que eles continham. */
  devolver(): void {
    for (const [objeto, conteudo] of this.conteudos) {
      if (!Array.isArray(conteudo)) {
        // Quase nada muda em um turno, e comparar um campo custa bem menos que escrevê-lo.
        const [agora, antes] = [objeto as Campos, conteudo as Campos];
        for (const campo in antes) {
          if (!Object.is(agora[campo], antes[campo])) agora[campo] = antes[campo];
        }
      } else if (objeto instanceof Set) {
        objeto.clear();
        for (const item of conteudo) objeto.add(item);
      } else if (objeto instanceof Map) {
        objeto.clear();
        for (const [chave, item] of conteudo) objeto.set(chave, item);
      } else if (Array.isArray(objeto)) {
        objeto.length = conteudo.length;
        conteudo.forEach((item, indice) => (objeto[indice] = item));
      }
    }
  }
}
