// No `npm run test:completo`, uma página de cada tipo. No `npm run acessibilidade`, todas, em três tamanhos de tela.
import { join } from 'node:path';
import { ler, listar, RAIZ } from '../../ferramentas/sistema/arquivos';
import { temCodigo } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { acionar, auditar, COMPLETA, naCompleta, visitar } from './acesso/auditar';
import { percorrer } from './acesso/percorrer';
import { expect, PASTA_DO_SITE, test } from './apoio';
import { abrirOficina, acrescentar, editor, jogo } from './aprendiz';
import { cartao, soltarArquivo, soltarSala } from './jogador';

const TELAS = [
  { tela: 'computador', width: 1366, height: 768 },
  { tela: 'celular', width: 360, height: 740 },
  { tela: 'zoom de 200%', width: 683, height: 384 },
];

test.describe.configure({ mode: 'parallel' });
test.use({ actionTimeout: 60_000 });

for (const { tela, ...viewport } of COMPLETA ? TELAS : TELAS.slice(0, 1)) {
  test.describe(`${tela} @longo`, () => {
    test.use({ viewport });
    const larga = viewport.width > 1000;

    test('as páginas de leitura', async ({ page, site }) => {
      const paginas = [
        'index.html',
        'licencas.html',
        'manual/salas.html',
        'api/classes/model_wumboss.Arma.html',
        'api/classes/controller_entrada_manetes.Manetes.html',
        'api/interfaces/view_comum_fliperama.Desfecho.html',
      ];
      const outras = ['tutorial/index.html', 'api/index.html', 'api/hierarchy.html'];
      for (const pagina of [...paginas, ...naCompleta(...outras)]) {
        await page.goto(site.arquivo + pagina);
        await auditar(page, pagina);
        await page.keyboard.press('Tab');
        await expect(page.locator(':focus'), pagina).toHaveText('Pular para o conteúdo');
        if (COMPLETA) await percorrer(page, pagina);
      }
      await page.goto(`${site.arquivo}busca/index.html?q=mímico`);
      await expect(page.locator('mark').first()).toBeVisible();
      await auditar(page, 'busca');
      if (COMPLETA) await percorrer(page, 'busca');
    });

    test('a página da turma', async ({ page, site }) => {
      await page.goto(`${site.arquivo}turma/index.html`);
      if (COMPLETA) await auditar(page, 'vazia');
      await soltarArquivo(
        page,
        'a.json',
        ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json'),
      );
      await expect(page.locator('tbody tr')).toHaveCount(1);
      await soltarArquivo(page, 'b.json', '{');
      await expect(page.locator('#relato li')).toBeVisible();
      await auditar(page, 'com arquivos');
      await percorrer(page, 'com arquivos');
    });

    test('os cinco jogos', async ({ page, site }) => {
      const abrir = async (trecho: string, id: string) => {
        await page.goto(`${site.arquivo}jogar/index.html#${trecho}`);
        await cartao(page, id).waitFor();
      };
      const parar = async (onde: string) => {
        await auditar(page, onde);
        if (COMPLETA) await percorrer(page, onde);
      };
      const jogarSala = async (sala: string, ...teclas: string[]) => {
        await soltarSala(page, 'sala.csv', sala);
        await expect(page.locator('#status')).toHaveAttribute('data-turno', '0');
        await expect(page.locator('#palco')).toBeFocused();
        for (const tecla of teclas) await page.keyboard.press(tecla);
      };

      await abrir('', 'estante');
      await parar('estante');
      await abrir('jogo=wumboss', 'titulo');
      await parar('título');
      await visitar(page, 'Escolher caverna', ...naCompleta('Créditos', 'Recordes'));
      await acionar(page, 'Nova partida');
      await parar('história');
      await page.keyboard.press('Escape');
      await page.keyboard.press('Space');
      await page.keyboard.press('Escape');
      await parar('pausa');
      await visitar(page, ...naCompleta('Recomeçar', 'Ver o mapa', 'Compartilhar'));
      await visitar(page, 'Bestiário', 'Jogos salvos');

      await jogarSala('@e_o_>', 'ArrowRight');
      await parar('luta');
      for (let turno = 0; turno < 8; turno++) await page.keyboard.press('Space');
      await cartao(page, 'derrota').waitFor();
      await parar('derrota');
      await acionar(page, 'Rever');
      await parar('reprise');
      if (COMPLETA) {
        await jogarSala('@>', 'ArrowRight');
        await cartao(page, 'vitoria').waitFor();
        await parar('vitória');
      }

      for (const id of [...naCompleta('pacgo', 'ervas'), 'espaco', 'cobrinha']) {
        await abrir(`jogo=${id}`, 'abertura');
        if (COMPLETA || id === 'cobrinha') await parar(`${id}: título`);
        await acionar(page, 'Jogar');
        if (id === 'espaco') {
          await parar('gatos');
          if (!COMPLETA) continue;
          await acionar(page, 'Decolar');
        }
        await expect(page.locator('#palco')).toBeFocused();
        await auditar(page, `${id}: partida`);
        if (id === 'cobrinha') break;
        await page.keyboard.press('Escape');
        await parar(`${id}: pausa`);
        await visitar(page, 'Como jogar');
      }
      await cartao(page, 'derrota').waitFor();
      await parar('fim da cobrinha');
    });

    test('a oficina', async ({ page, site }) => {
      await page.emulateMedia({ colorScheme: 'light' });
      if (larga) await abrirOficina(page, site, '01-cai-no-buraco', COMPLETA);
      else {
        await page.goto(`${site.arquivo}tutorial/01-cai-no-buraco/index.html`);
        await percorrer(page, 'lição');
        await acionar(page, 'Código');
      }
      await acionar(page, 'Verificar');
      await page.locator('[data-resultado=falhou]').waitFor();
      await acrescentar(page, '\nconst vida: number = "dez";');
      await page.locator('.problemas .cartao-de-erro').waitFor();
      await auditar(page, 'com um erro e uma dica');
      if (COMPLETA) await percorrer(page, 'com um erro e uma dica');
      await visitar(
        page,
        'Ver solução',
        'Meu progresso',
        ...naCompleta('Quem é você?', 'Recomeçar', 'Mais ações'),
      );
      if (!COMPLETA) return;

      await acionar(page, 'Arquivos');
      await auditar(page, 'arquivos');
      await visitar(page, 'Novo arquivo');
      await acionar(page, 'Ver solução');
      await percorrer(page, 'solução');
      await acionar(page, 'Usar solução');
      await acionar(page, 'Verificar');
      await page.locator('[data-resultado=passou]').waitFor();
      await page.locator('[data-estado=rodando]').waitFor();
      await auditar(page, 'passou');
    });

    test('o laboratório e o editor de mapas', async ({ page, site }) => {
      await page.goto(`${site.arquivo}criar/index.html#aba=mapas`);
      await page.getByRole('application').press('P');
      for (const tecla of ['ArrowUp', 'V']) await page.keyboard.press(tecla);
      await page.locator('.folha .achado').first().waitFor();
      await auditar(page, 'mapas');
      if (COMPLETA) await percorrer(page, 'mapas');
      await page.keyboard.press('Control+z');
      await visitar(page, 'Meus mapas', ...naCompleta('Novo', 'Abrir link', 'Compartilhar'));

      await page.getByRole('tab', { selected: true }).press('ArrowLeft');
      await page.locator('#aba-entidades').getByLabel('Nome').fill('Bicho');
      await auditar(page, 'berçário');
      // Daqui em diante, é preciso ligar o compilador. laboratorio.spec.ts, que o liga, também audita.
      if (!COMPLETA) return;
      await percorrer(page, 'berçário');
      await acionar(page, 'Criar');
      await expect(editor(page)).toContainText('class Bicho');
      await jogo(page).locator('[data-turno]').waitFor();
      await auditar(page, 'código');
      await percorrer(page, 'código');
      await visitar(page, 'Nova criação', 'Equipamento');
      await page.getByRole('radio', { name: 'Desenho' }).press('Space');
      await auditar(page, 'desenho');
      await percorrer(page, 'desenho');
      await visitar(page, 'Nova pose');
      await acionar(page, 'Apagar Bicho');
      await visitar(page, 'Lixeira');
    });

    if (!COMPLETA || tela === 'zoom de 200%') return;

    for (const capitulo of lerCapitulos()) {
      test(`o capítulo ${capitulo.nome}`, async ({ page, site }) => {
        await page.goto(`${site.arquivo}tutorial/${capitulo.nome}/index.html`);
        if (temCodigo(capitulo)) await page.locator('.arranjo').waitFor();
        if (temCodigo(capitulo) && larga) await page.locator('[data-estado=rodando]').waitFor();
        await page
          .locator('main details')
          .evaluateAll((dobras) => dobras.forEach((dobra) => dobra.setAttribute('open', '')));
        await auditar(page, 'lição');
        if (!larga) return;
        await page.goto(`${site.arquivo}tutorial/${capitulo.nome}/resultado/index.html`);
        await auditar(page, 'resultado');
      });
    }

    for (const pasta of ['manual', 'api']) {
      const paginas = listar(join(PASTA_DO_SITE, pasta)).filter((nome) => nome.endsWith('.html'));
      // A API tem mais de mil páginas, saídas de poucos moldes: no celular, vai uma a cada vinte.
      const escolhidas = paginas.filter((_, i) => larga || pasta === 'manual' || i % 20 === 0);
      for (let inicio = 0; inicio < escolhidas.length; inicio += 20) {
        test(`${pasta}, a partir de ${escolhidas[inicio]}`, async ({ page, site }) => {
          // O menu da API, de mil links, é o mesmo em toda página: vai em "as páginas de leitura".
          await page.route('**/assets/navigation.js', (rota) => rota.fulfill({ body: '' }));
          for (const pagina of escolhidas.slice(inicio, inicio + 20)) {
            await page.goto(`${site.arquivo}${pasta}/${pagina}`);
            await auditar(page, pagina);
          }
        });
      }
    }
  });
}
