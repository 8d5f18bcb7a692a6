// A página da turma. Os arquivos são lidos aqui mesmo, e nada fica guardado.
import { aoSoltarArquivos, baixar } from '../../view/comum/dom/arquivos';
import { botao, comAtributos, criar, preencher, regiao } from '../../view/comum/dom/dom';
import { contar } from '../../view/comum/texto/frases';
import { baseDoSite } from '../progresso/formato/versao1/base';
import { colunas } from './colunas';
import { planilha } from './planilha';
import { compararNomes, Turma, type Estudante, type Sumario } from './Turma';
import './turma.css';

const sumario: Sumario = new Map(JSON.parse(regiao('conteudo').dataset.capitulos ?? '[]'));
const turma = new Turma(sumario, baseDoSite('../tutorial/'));
const todas = colunas(turma);
let ordem = { coluna: 0, sentido: 1 };

const cabecalhos = todas.map(({ titulo }, coluna) => {
  const ordenar = (): void => {
    ordem = { coluna, sentido: ordem.coluna === coluna ? -ordem.sentido : 1 };
    desenhar();
  };
  return comAtributos(criar('th', '', botao('', ordenar, titulo)), { scope: 'col' });
});
preencher(regiao('cabecalhos'), ...cabecalhos);

const campo = regiao('campo') as HTMLInputElement;
regiao('escolher').addEventListener('click', () => campo.click());
campo.addEventListener('change', () => {
  void receber([...(campo.files ?? [])]);
  campo.value = '';
});
aoSoltarArquivos((...arquivos) => void receber(arquivos));
regiao('baixar').addEventListener('click', () => baixar('turma.csv', planilha(turma, emOrdem())));

async function receber(arquivos: readonly File[]): Promise<void> {
  if (arquivos.length === 0) return;
  const recusados: HTMLElement[] = [];
  let repetidos = 0;
  for (const [indice, arquivo] of arquivos.entries()) {
    regiao('andamento').textContent = `Lendo ${indice + 1} de ${arquivos.length}…`;
    try {
      if (!(await turma.receber(arquivo))) repetidos++;
    } catch (erro) {
      const motivo = `: ${(erro as Error).message}`;
      recusados.push(criar('li', '', criar('strong', '', arquivo.name), motivo));
    }
  }
  regiao('andamento').textContent = '';
  const lidos = arquivos.length - recusados.length;
  preencher(
    regiao('relato'),
    criar(
      'p',
      '',
      `Li ${lidos} de ${contar(arquivos.length, 'arquivo')}.`,
      repetidos > 0 && ` Repetidos: ${repetidos}; de cada pessoa, ficou o mais recente.`,
      recusados.length > 0 && ' Ficaram de fora:',
    ),
    recusados.length > 0 && criar('ul', 'recusados', ...recusados),
  );
  desenhar();
}

function emOrdem(): Estudante[] {
  return turma.estudantes.sort(
    (um, outro) =>
      ordem.sentido * (todas[ordem.coluna]?.comparar(um, outro) ?? 0) ||
      compararNomes(um.nome, outro.nome),
  );
}

function desenhar(): void {
  const estudantes = emOrdem();
  regiao('resultado').hidden = estudantes.length === 0;
  regiao('quantas').textContent = contar(estudantes.length, 'pessoa');
  for (const [coluna, cabecalho] of cabecalhos.entries()) {
    const sentido = ordem.sentido > 0 ? 'ascending' : 'descending';
    cabecalho.setAttribute('aria-sort', coluna === ordem.coluna ? sentido : 'none');
  }
  const linha = (um: Estudante): HTMLElement =>
    criar('tr', '', ...todas.map((coluna) => criar('td', '', ...coluna.celula(um))));
  preencher(regiao('linhas'), ...estudantes.map(linha));

  const onde = estudantes.flatMap(({ capitulo }) => capitulo ?? []).sort((a, b) => a - b);
  const grupos = [...new Set(onde)].map((numero) => {
    const quantas = onde.filter((outro) => outro === numero).length;
    return criar('li', '', `Capítulo ${numero}: `, criar('b', '', contar(quantas, 'pessoa')));
  });
  preencher(regiao('grupos'), ...grupos);
}
