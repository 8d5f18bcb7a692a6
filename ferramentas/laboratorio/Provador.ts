import { botao, comAtributos, criar, preencher, type Conteudo } from '../../view/comum/dom/dom';
import type { Bancada } from '../bancada/editor/Bancada';
import { cartaoDeErro } from '../bancada/editor/ListaDeProblemas';
import { listaDeTestes } from '../bancada/editor/listaDeTestes';
import { mensagemDe, teclaDeSinal } from '../bancada/editor/pecas';
import type { Motor, Veredito } from '../bancada/motor/Motor';
import type { Projeto } from '../bancada/projeto/Projeto';
import type { Criacao } from './Criacao';
import { ehTeste } from './trabalho/testes';
import type { Trabalho } from './trabalho/Trabalho';

const CONVITE = 'O teste joga sozinho, e confere se a classe faz o que deve.';
const MUDOU = 'O código mudou depois deste resultado. Teste de novo.';
const SEM_CLASSE = 'Não achei a classe. Ela precisa de "export class" e de um nome.';

/** O botão que roda o teste de uma criação, e o resultado. */
export class Provador {
  private readonly nome = criar('span');
  private readonly nota = criar('span', 'nota', CONVITE);
  private readonly resultado = comAtributos(criar('div', 'veredito'), {
    role: 'status',
    'aria-label': 'Resultado do teste',
  });
  private readonly tecla = comAtributos(
    botao('tecla', () => void this.testar(), this.nome),
    { title: 'Ctrl+Enter' },
  );
  /** O botão e o resultado. */
  readonly elemento = comAtributos(
    criar('section', 'provador', criar('div', 'faixa', this.tecla, this.nota), this.resultado),
    { 'aria-label': 'Teste' },
  );
  private criacao: Criacao | undefined;
  private emCurso: AbortController | undefined;
  /** Os arquivos que o resultado à vista viu. */
  private julgados: Projeto | undefined;

  constructor(
    private readonly trabalho: Trabalho,
    private readonly motor: Motor,
    private readonly bancada: Bancada,
  ) {}

  /** Passa a tratar desta criação. Um resultado só vale para a classe e o código que ele viu. */
  mostrar(criacao: Criacao): void {
    const { arquivo, ordem } = this.criacao ?? {};
    if (criacao.arquivo !== arquivo || criacao.ordem !== ordem) this.esconder();
    this.criacao = criacao;
    this.nome.textContent = `Testar ${criacao.nome}`;
    if (!this.julgados || this.julgados === this.trabalho.meus) return;
    this.resultado.dataset.resultado = 'velho';
    this.nota.textContent = MUDOU;
  }

  /** Roda o teste sobre o código de agora. */
  async testar(): Promise<void> {
    this.esconder();
    const { signal } = (this.emCurso = new AbortController());
    const { criacao, trabalho, resultado } = this;
    const teste = criacao && trabalho.testeDe(criacao);
    if (!teste) return this.contar(false, '✗ Ainda não há o que testar.', SEM_CLASSE);
    preencher(resultado, criar('p', 'nota', 'Testando…'));
    try {
      const { meus, arquivos } = trabalho;
      // Um erro no teste de outra criação não é assunto desta.
      const projeto = new Map([...arquivos].filter(([um]) => um === teste || !ehTeste(um)));
      const veredito = await this.motor.verificar(projeto, [teste], signal);
      if (signal.aborted) return;
      for (const registro of veredito.registros) this.bancada.jogo.console.escrever(registro);
      this.julgar(veredito);
      this.julgados = meus;
      this.mostrar(this.criacao ?? criacao);
    } catch (erro) {
      if (!signal.aborted) this.contar(false, '✗ Não consegui testar.', mensagemDe(erro));
    }
  }

  private julgar({ passou, problema, testes }: Veredito): void {
    const { irPara } = this.bancada.codigo;
    if (problema) {
      const erro = cartaoDeErro(problema, problema, irPara);
      return this.contar(false, '✗ Antes, é preciso corrigir um erro.', erro);
    }
    const placar = `${testes.filter((teste) => teste.passou).length} de ${testes.length}`;
    const manchete = passou ? `✓ Tudo certo: ${placar}.` : `✗ Ainda não: ${placar}.`;
    this.contar(passou, manchete, listaDeTestes(testes, irPara));
  }

  private contar(passou: boolean, manchete: string, detalhes: Conteudo): void {
    const fechar = teclaDeSinal('×', 'Esconder o resultado', () => {
      this.esconder();
      this.tecla.focus();
    });
    preencher(this.resultado, fechar, criar('p', 'manchete', manchete), detalhes);
    this.resultado.dataset.resultado = passou ? 'passou' : 'falhou';
  }

  private esconder(): void {
    this.emCurso?.abort();
    this.julgados = undefined;
    this.nota.textContent = CONVITE;
    delete this.resultado.dataset.resultado;
    preencher(this.resultado);
  }
}
