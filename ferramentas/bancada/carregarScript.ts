/** Em `file://` não há `fetch`: os dados chegam como um script, que os deixa em uma variável global. */
export function carregarScript(src: string, variavel: string): Promise<string> {
  return new Promise((entregar, recusar) => {
    const onload = (): void => entregar(Reflect.get(window, variavel));
    const onerror = (): void =>
      recusar(new Error(`Não consegui carregar ${src}. A pasta do site foi copiada inteira?`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}
