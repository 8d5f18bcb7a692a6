import { join } from 'node:path';
import { lerAvisos, type Aviso } from '../../tutorial/projeto/apoio/licencas.js';
import { listar } from '../../view/comum/texto/frases';
import { gravar, ler, RAIZ } from '../sistema/arquivos';
import { pacotesDaParte } from '../empacotador/licencas';
import { emoldurar, escapar } from './moldura';

/**
 * Escreve `licencas.html`, com os pacotes que entraram nas partes já construídas.
 * @param lugares - Como se chama, para quem lê, o lugar de cada parte.
 */
export function construirLicencas(saida: string, lugares: Readonly<Record<string, string>>): void {
  const lugaresDe = new Map<string, Set<string>>();
  for (const [parte, lugar] of Object.entries(lugares)) {
    for (const pasta of pacotesDaParte(saida, parte)) {
      lugaresDe.set(pasta, (lugaresDe.get(pasta) ?? new Set<string>()).add(lugar));
    }
  }
  const pacotes = [...lugaresDe]
    .flatMap(([pasta, lugares]) => lerAvisos([pasta]).map((aviso) => ({ aviso, lugares })))
    .sort((a, b) => a.aviso.nome.localeCompare(b.aviso.nome, 'en'));
  const gavetas = (letras: boolean): string =>
    pacotes
      .filter(({ aviso }) => aviso.nome.startsWith('@fontsource/') === letras)
      .map(({ aviso, lugares }) => gaveta(aviso, listar([...lugares])))
      .join('\n');
  const { name, version, license } = JSON.parse(ler(RAIZ, 'package.json'));
  const nosso = { nome: name, versao: version, licenca: license, texto: ler(RAIZ, 'LICENSE') };

  const corpo = `<main id="conteudo" class="prosa licencas">
<h1>Licenças</h1>
<p>O Submundo de Wumboss é software livre, e é feito com o trabalho de muita gente. Aqui está tudo o que vai
dentro dele, cada coisa com o aviso que os seus autores escreveram. Os jogos em que ele se inspira estão nos
<a href="manual/creditos.html">créditos</a>.</p>
<p>O jogo que você baixa em um arquivo só já leva esses avisos, no fim do arquivo. Pode passá-lo adiante.</p>
<h2 id="projeto">Este projeto</h2>
${gaveta(nosso, 'código, textos, salas, desenhos e sons')}
<h2 id="letras">As letras</h2>
${gavetas(true)}
<h2 id="bibliotecas">As bibliotecas</h2>
${gavetas(false)}
</main>`;
  const caminho = 'licencas.html';
  const descricao = 'Os avisos de licença das bibliotecas e das letras que o projeto leva.';
  gravar(
    join(saida, 'site', caminho),
    emoldurar({ caminho, titulo: 'Licenças', descricao, corpo }),
  );
}

function gaveta({ nome, versao, licenca, texto }: Aviso, onde: string): string {
  return `<details data-pacote="${escapar(nome)}">
<summary><b>${escapar(nome)}</b> ${escapar(versao)} <span>${escapar(licenca)}</span> <small>${escapar(onde)}</small></summary>
<pre lang="en">${escapar(texto)}</pre>
</details>`;
}
