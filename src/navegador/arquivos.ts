import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';

/** Uma planilha não abre, mas quem a escolhe fica sabendo como salvá-la, em vez de não a achar. */
export const TIPOS_DE_MAPA = '.csv,.tsv,.txt,.xlsx,.xls,.ods';

/** Abre a janela do sistema para escolher um arquivo. `tipos` é algo como `.csv,.txt`. */
export function escolherArquivo(tipos: string, receber: (arquivo: File) => void): void {
  const campo = Object.assign(document.createElement('input'), { type: 'file', accept: tipos });
  campo.onchange = () => campo.files?.[0] && receber(campo.files[0]);
  campo.click();
}

/** Chama `receber` quando um arquivo é arrastado e solto na página. */
export function aoSoltarArquivo(receber: (arquivo: File) => void): void {
  const trazArquivo = (evento: DragEvent): boolean =>
    evento.dataTransfer?.types.includes('Files') ?? false;
  // Sem isto, o navegador sairia do jogo para mostrar o arquivo.
  window.addEventListener('dragover', (evento) => trazArquivo(evento) && evento.preventDefault());
  window.addEventListener('drop', (evento) => {
    const arquivo = evento.dataTransfer?.files[0];
    if (!arquivo) return;
    evento.preventDefault();
    receber(arquivo);
  });
}

/** Diz se um arquivo tem nome de jogo salvo. Os outros são tratados como salas. */
export function pareceJogoSalvo({ name }: File): boolean {
  return /\.json$/i.test(name);
}

/** Os bytes de um arquivo, até um além do limite: o bastante para o leitor ver que ele passou. */
export async function lerBytes(arquivo: File, limite: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await arquivo.slice(0, limite + 1).arrayBuffer());
  } catch {
    const mensagem = 'Não consegui ler este arquivo. Ele é uma pasta, ou saiu do lugar?';
    throw new ErroDeArquivo(arquivo.name, [{ linha: 1, coluna: 1, mensagem }]);
  }
}

/** O que o Chrome deixa baixar de qualquer página. */
const SEMPRE_ACEITOS = /\.(json|csv|txt)$/;

/** Uma página que só sabe baixar o arquivo que lhe mandam. */
const ENTREGADOR = `<script>
onmessage = ({ source, data: { nome, arquivo } }) => {
  if (source !== parent) return;
  const href = URL.createObjectURL(arquivo);
  Object.assign(document.createElement('a'), { href, download: nome }).click();
};
</script>`;

/** Entrega um conteúdo a quem joga, como um arquivo baixado. */
export function baixar(nome: string, conteudo: BlobPart, type = 'application/json'): void {
  const arquivo = new Blob([conteudo], { type });
  if (!window.isSecureContext && !SEMPRE_ACEITOS.test(nome))
    return baixarPorUmQuadro(nome, arquivo);
  const href = URL.createObjectURL(arquivo);
  Object.assign(document.createElement('a'), { href, download: nome }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Em um endereço `http://`, como o da rede da sala, o Chrome retém os downloads da página, mesmo os
 * de um arquivo que nasceu nela. Um quadro isolado não tem endereço, e os dele chegam.
 */
function baixarPorUmQuadro(nome: string, arquivo: Blob): void {
  const quadro = document.createElement('iframe');
  quadro.sandbox.add('allow-scripts', 'allow-downloads');
  quadro.hidden = true;
  quadro.srcdoc = ENTREGADOR;
  quadro.onload = () => quadro.contentWindow?.postMessage({ nome, arquivo }, '*');
  document.body.append(quadro);
  // O quadro fica na página: sem ele, quem demora a escolher a pasta perderia o arquivo.
}
