import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ler, RAIZ } from '../sistema/arquivos';
import { sprite } from './arte';
import { emoldurar, NOME_DO_SITE } from './moldura';
import { codigoColorido } from './realce';

const FOTO = 'imagens/jogo.png';
const EXEMPLO = 'model/wumboss/entidades/inimigos/Orc.ts';

const CAMINHOS = [
  {
    figura: 'espada',
    titulo: 'Jogar',
    endereco: 'jogar/index.html',
    texto:
      'Enfrente o Wumboss, ou escolha outro na estante: PacGo, Cobrinha, Ervas e Peste e Gatos no Espaço.',
  },
  {
    figura: 'tocha',
    titulo: 'Aprender',
    endereco: 'tutorial/index.html',
    texto: 'Nunca programou? O primeiro capítulo começa do zero e põe o seu herói na tela.',
  },
  {
    figura: 'mapa',
    titulo: 'Ensinar',
    endereco: 'manual/professores.html',
    texto: 'Leve o jogo e o código para a sua turma, mesmo em um laboratório sem internet.',
  },
  {
    figura: 'elixir',
    titulo: 'Criar',
    endereco: 'criar/index.html',
    texto: 'Invente um monstro, pinte-o pixel por pixel e lute com ele. Ou desenhe um mapa só seu.',
  },
];

/** A página inicial. */
export function paginaInicial(): string {
  const cartoes = CAMINHOS.map(
    ({ figura, titulo, endereco, texto }) =>
      `<a class="cartao" href="${endereco}">${sprite(figura)}<h2>${titulo}</h2><p>${texto}</p></a>`,
  );
  const corpo = `<main id="conteudo" class="inicio">
<div class="portal caverna">
  <h1><small>O Submundo de</small> Wumboss</h1>
  <p>Você caiu em um poço, e a única saída tem dono.<br> Um jogo para jogar, abrir por dentro e aprender a programar.</p>
  <p class="botoes"><a class="botao" href="jogar/index.html#jogo=wumboss">Entrar na caverna</a> <a class="botao discreto" href="tutorial/index.html">Começar o tutorial</a></p>
  <div class="cenario" role="img" aria-label="O herói, de tocha e espada, diante de um goblin, de um orc e do enorme Wumboss."><img src="cenario.svg" alt=""></div>
</div>
<div class="cartoes">${cartoes.join('')}</div>
${secaoDoJogo()}${secaoDoCodigo()}
<section class="vitrine">
<div>
  <div class="desfile">${['heroi', 'cacadora', 'alquimista'].map(sprite).join('')}</div>
  <h2>Feito para a sala de aula</h2>
</div>
<div>
  <p>A turma lê, programa e joga na mesma página, sem instalar nada. No fim da aula, cada pessoa leva o seu progresso em um arquivo. Junte esses arquivos, e veja quem está em que capítulo.</p>
  <p><a href="turma/index.html">Acompanhar a turma</a> · <a href="manual/professores.html">Preparar o laboratório</a></p>
</div>
</section>
</main>`;
  const descricao = 'Um jogo de caverna, em português, para aprender orientação a objetos.';
  return emoldurar({ caminho: 'index.html', titulo: NOME_DO_SITE, descricao, corpo });
}

// As duas seções mostram arquivos que quem estuda o projeto pode apagar, e somem junto com eles.

function secaoDoJogo(): string {
  if (!existsSync(join(RAIZ, 'docs', FOTO))) return '';
  return `<section class="vitrine">
<div>
  <h2>Um passo de cada vez</h2>
  <p>A caverna só se mexe quando você se mexe. Dá tempo de olhar em volta, escolher a arma e decidir se aquele atalho pelo veneno vale a pena.</p>
  <p>Roda no navegador, sem instalar nada e sem cadastro.</p>
  <p><a href="jogar/index.html#jogo=wumboss">Jogar agora</a></p>
</div>
<img src="manual/${FOTO}" alt="Uma partida: a sala à luz da tocha e os painéis do jogo.">
</section>`;
}

function secaoDoCodigo(): string {
  if (!existsSync(join(RAIZ, EXEMPLO))) return '';
  const classe = ler(RAIZ, EXEMPLO).replace(/^(import .*\n|\n)+/, '');
  return `<section class="vitrine">
<div>
  <div class="desfile">${['goblin', 'orc', 'serpente', 'gatinho'].map(sprite).join('')}</div>
  <h2>Um monstro, um arquivo</h2>
  <p>Este é o orc inteiro, tal como está no jogo. O código é em TypeScript, com nomes e comentários em português, e foi escrito para ser lido por quem está aprendendo orientação a objetos.</p>
  <p><a href="criar/index.html">Criar o seu</a> · <a href="api/index.html">Explorar as classes</a></p>
</div>
<figure class="codigo"><figcaption><code>${EXEMPLO}</code></figcaption>${codigoColorido(classe, 'ts')}</figure>
</section>`;
}
