const ARQUIVO = /\b(?:model|controller|view|src|tutorial)\/[\w/-]+\.ts(?=:\d)/g;
/** A própria escuta, e a mesa, que só repassa os comandos das telas. */
const DE_PASSAGEM = /^tutorial\/|^src\/Mesa\.ts$/;

/**
 * O arquivo de quem fez a chamada em curso, lido da pilha. No projeto, cada classe mora em um
 * arquivo com o nome dela, e a pasta diz a camada. Dá um texto vazio se a pilha não ajuda.
 */
export function quemChamou(pilha = new Error().stack ?? ''): string {
  const arquivos = [...(pilha.replaceAll('%2F', '/').match(ARQUIVO) ?? [])].filter(
    (arquivo) => !DE_PASSAGEM.test(arquivo),
  );
  const [primeiro = ''] = arquivos;
  const camada = primeiro.slice(0, primeiro.indexOf('/') + 1);
  // Uma função como narrarPartida trabalha para a classe que a chamou. Em src/, não há essa classe.
  if (camada === 'src/') return primeiro;
  const dono = arquivos.find(
    (arquivo) => !arquivo.startsWith(camada) || /\/[A-Z]\w*\.ts$/.test(arquivo),
  );
  return dono?.startsWith(camada) ? dono : primeiro;
}
