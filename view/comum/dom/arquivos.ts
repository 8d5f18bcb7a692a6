/** Abre a janela do sistema para escolher um arquivo. `tipos` é algo como `.csv,.txt`. */
export function escolherArquivo(tipos: string, receber: (arquivo: File) => void): void {
  const campo = Object.assign(document.createElement('input'), { type: 'file', accept: tipos });
  campo.onchange = () => campo.files?.[0] && receber(campo.files[0]);
  campo.click();
}

type Recebedor = (primeiro: File, ...outros: File[]) => void;

/** Uma página pode ter vários, como um para cada aba, e todos ficam sabendo. */
const recebedores: Recebedor[] = [];

/** Chama `receber` quando um ou mais arquivos são arrastados e soltos na página. */
export function aoSoltarArquivos(receber: Recebedor): void {
  if (recebedores.push(receber) > 1) return;
  // Sem `preventDefault`, o navegador sairia da página para mostrar o arquivo.
  window.addEventListener('dragover', (evento) => {
    if (evento.dataTransfer?.types.includes('Files')) evento.preventDefault();
  });
  window.addEventListener('drop', (evento) => {
    const [primeiro, ...outros] = evento.dataTransfer?.files ?? [];
    // Um editor de texto pode já ter ficado com ele.
    if (!primeiro || evento.defaultPrevented) return;
    evento.preventDefault();
    for (const um of recebedores) um(primeiro, ...outros);
  });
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
