// Nomes, sementes e títulos são escritos por quem usa, e têm de continuar texto onde aparecerem.
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { selar } from '../../controller/wumboss/salvamento/selo';
import { ler, listar, RAIZ } from '../../ferramentas/sistema/arquivos';
import { paginaAvulsa } from '../../ferramentas/bancada/motor/ponte/paginaAvulsa';
import { planilha } from '../../ferramentas/turma/planilha';
import { Turma } from '../../ferramentas/turma/Turma';
import { CORREDOR, pastaDeTeste, rodar } from '../ferramentas/terminal/apoio';

const { gravar } = pastaDeTeste();
/** Limpa a tela, muda o título da janela, toca o sino, volta o cursor e inverte a frase. */
const ORDENS = 'a\u001b[2J\u001b]0;oi\u0007\u009b1A\r\u202eb';

it('nenhuma página monta HTML com textos, fora os quadros isolados', () => {
  const perigo =
    /innerHTML|outerHTML|insertAdjacentHTML|\.srcdoc|document\.write|DOMParser|createContextualFragment|setHTMLUnsafe/;
  const culpados = ['controller', 'view', 'src', 'ferramentas']
    .flatMap((pasta) => listar(`${RAIZ}/${pasta}`).map((nome) => `${pasta}/${nome}`))
    .filter((arquivo) => /\.(ts|html)$/.test(arquivo) && perigo.test(ler(RAIZ, arquivo)));
  expect(culpados).toEqual([
    // O quadro que entrega um download tem um HTML fixo: o nome e o arquivo vão por mensagem.
    'view/comum/dom/arquivos.ts',
    'ferramentas/bancada/motor/ponte/Quadro.ts',
    'ferramentas/bancada/motor/quadro/pagina.ts',
    // O aviso de navegador antigo é um texto nosso, escrito na construção.
    'ferramentas/site/navegadorAntigo.ts',
  ]);
});

it('o jogo baixado não deixa um nome fechar o script', () => {
  const programa = { html: '</script><!--', modulos: {} };
  const html = paginaAvulsa(programa as never, {}, '"</script>"', '#</script>');
  expect(html.match(/<\/script|<!--/g)).toEqual(['</script']);
});

it('o terminal mostra os códigos que viriam em um nome, em vez de obedecê-los', async () => {
  const sala = gravar('sala.csv', CORREDOR.replace('Corredor', `"${ORDENS}"`));
  const salvo = gravar('salvo.json', '');
  await rodar(['jogar', '--mapa', sala, '--semente', `=${ORDENS}`, '--salvar', salvo]);
  const dados = JSON.parse(ler(salvo));
  delete dados.selo;
  dados.salas[0].nome = ORDENS;
  gravar('salvo.json', JSON.stringify(selar(dados)));

  for (const pedido of [
    ['validar', sala],
    ['validar', ORDENS],
    ['jogar', '--carregar', salvo],
    ['jogar', 'cobrinha', '--semente', `=${ORDENS}`],
  ]) {
    const { saida, erros } = await rodar(pedido, 'olhar', { tela: true });
    // eslint-disable-next-line no-control-regex -- as cores e o cursor do próprio jogo podem ficar
    const semCores = (saida + erros).replace(/\u001b\[([\d;]+m|\dG|0J)/g, '');
    expect(semCores).toContain('[2J');
    expect(semCores.match(/[^\P{Control}\n]|\u202e/gu)).toBeNull();
  }
  const { saida } = await rodar(['jogar', '--carregar', salvo, '--json']);
  expect(saida).not.toContain('\u009b');
  expect(JSON.parse(saida).semente).toBe(ORDENS);
});

it.each([
  '=1+1',
  ' @SOMA(A1)',
  '+1',
  '-1',
  '＝1',
  'Ana,=1+1',
  'Ana;=1+1',
  'Ana\t=1',
  'Ana\n=1',
  '";=1',
])('na planilha da turma, %j não vira fórmula', async (nome) => {
  const progresso = JSON.parse(ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json'));
  const turma = new Turma(new Map(), async () => []);
  await turma.receber(new File([JSON.stringify({ ...progresso, nome })], nome));
  const csv = planilha(turma, turma.estudantes);
  // O LibreOffice separa nos três sinais ao mesmo tempo, menos dentro de aspas.
  const comoEleLe = csv.replace(/("[^"]*")|[,\t]/g, (_, entreAspas) => entreAspas ?? ';');
  const [, celulas] = Papa.parse<string[]>(comoEleLe, { delimiter: ';', newline: '\r\n' }).data;
  expect(celulas.filter((celula) => /^\s*[=+\-@＝]/.test(celula))).toEqual([]);
  expect(celulas[0].replace(/^'/, '')).toBe(nome);
});
