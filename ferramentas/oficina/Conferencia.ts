import { comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import type { Bancada } from '../bancada/editor/Bancada';
import { mensagemDe, tecla, teclaDeSinal } from '../bancada/editor/pecas';
import type { Motor } from '../bancada/motor/Motor';
import type { Armario } from '../progresso/armario/Armario';
import type { Trabalho } from './trabalho/Trabalho';
import { TESTES, type Assunto } from './assuntos';
import { desenharVeredito } from './desenharVeredito';

/** O botão Verificar, os seus vizinhos e o resultado. */
export class Conferencia {
  /** A fileira de botões, onde cabem outros. */
  readonly botoes = criar('div', 'teclas');
  private readonly resultado = comAtributos(criar('div', 'veredito'), {
    role: 'status',
    'aria-label': 'Resultado da verificação',
  });
  /** Os botões e o resultado. */
  readonly elemento = comAtributos(criar('section', 'conferencia', this.botoes, this.resultado), {
    'aria-label': 'Verificação',
  });
  private readonly meusTestes = tecla(
    'Executar os meus testes',
    () => void this.conferir('testes'),
  );
  private emCurso: AbortController | undefined;
  private versao = 0;

  /** @param proximo - O link do capítulo seguinte, para oferecer a quem passa. */
  constructor(
    private readonly armario: Armario,
    private readonly trabalho: Trabalho,
    private readonly motor: Motor,
    private readonly bancada: Bancada,
    private readonly proximo: HTMLAnchorElement | null,
  ) {
    this.botoes.append(
      tecla('Verificar', () => void this.conferir('capitulo'), 'forte'),
      tecla('Conferir o desafio', () => void this.conferir('desafio')),
      this.meusTestes,
    );
    bancada.eventos.on('mudou', () => this.envelhecer());
    this.envelhecer();
  }

  /** Julga o código de agora. Se ele mudar no meio do caminho, julga de novo. */
  async conferir(assunto: Assunto): Promise<void> {
    this.emCurso?.abort();
    const { signal } = (this.emCurso = new AbortController());
    const { trabalho, resultado } = this;
    delete resultado.dataset.resultado;
    preencher(resultado, criar('p', 'conferindo', 'Conferindo o seu código…'));
    try {
      trabalho.trazerProntosEsquecidos();
      await this.armario.proteger();
      const { versao } = this;
      const projeto = new Map([...trabalho.arquivos, ...trabalho.edicao.verificacoes]);
      const veredito = await this.motor.verificar(projeto, TESTES[assunto], signal);
      if (signal.aborted) return;
      if (versao !== this.versao) return await this.conferir(assunto);

      const { testes, passou, registros } = veredito;
      if (assunto !== 'testes' && testes.length > 0) {
        trabalho.registrar(assunto, testes.filter((teste) => teste.passou).length, testes.length);
      }
      for (const registro of registros) this.bancada.jogo.console.escrever(registro);
      const proximo = assunto === 'capitulo' ? this.proximo : null;
      preencher(
        resultado,
        teclaDeSinal('×', 'Esconder o resultado', () => this.esconder()),
        ...desenharVeredito(veredito, assunto, this.bancada.codigo.irPara, proximo),
      );
      resultado.dataset.resultado = passou ? 'passou' : 'falhou';
    } catch (erro) {
      if (signal.aborted) return;
      preencher(resultado, criar('p', 'manchete', '✗ Não consegui conferir.'), mensagemDe(erro));
      resultado.dataset.resultado = 'falhou';
    }
  }

  private esconder(): void {
    preencher(this.resultado);
    this.botoes.querySelector('button')?.focus();
  }

  /** Um resultado só vale para o código que ele viu. A dica aberta fica, porque ainda ajuda. */
  private envelhecer(): void {
    this.versao++;
    this.meusTestes.hidden = ![...this.trabalho.arquivos.keys()].some((a) =>
      /^test\/.*\.test\.ts$/.test(a),
    );
    if (!this.resultado.dataset.resultado) return;
    delete this.resultado.dataset.resultado;
    const aviso = criar('p', 'nota', 'O código mudou depois deste resultado. Confira de novo.');
    this.resultado.querySelector('.manchete')?.replaceWith(aviso);
    for (const parte of this.resultado.querySelectorAll(
      'a, li, .cartao-de-erro, :scope > details',
    )) {
      if (!parte.querySelector('[open]')) parte.remove();
    }
  }
}
