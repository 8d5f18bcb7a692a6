// Em `file://` não há `fetch`. Um texto grande viaja dentro de um script clássico, que só o entrega.

const ABERTURA = 'document.currentScript.texto = ';

/** O script que leva um texto. */
export function emScript(texto: string): string {
  return ABERTURA + JSON.stringify(texto);
}

/** O texto de um script, sem rodá-lo. */
export function lerScript(script: string): string {
  return JSON.parse(script.slice(ABERTURA.length));
}

/** Traz à página o texto do script que está em um endereço. */
export function carregarScript(src: string): Promise<string> {
  const script: HTMLScriptElement & { texto?: string } = document.createElement('script');
  return new Promise((entregar, falhar) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.texto !== undefined) return entregar(script.texto);
      const conselho = 'Confira a rede, ou se a pasta do site foi copiada inteira.';
      falhar(new Error(`Não consegui carregar ${src.replaceAll('../', '')}. ${conselho}`));
    };
    document.head.append(Object.assign(script, { src, charset: 'utf-8' }));
  });
}
