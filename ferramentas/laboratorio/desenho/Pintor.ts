import { Historico, type Sentido } from '../../bancada/pintura/Historico';
import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import type { Pasta } from '../../bancada/editor/Pasta';
import { mensagemDe, tecla } from '../../bancada/editor/pecas';
import { lista } from '../campos';
import { spriteDe } from '../Criacao';
import { Animacao } from './Animacao';
import { lerCores, type Cores } from './cores';
import { comQuadros, EM_BRANCO, escreverDesenho, lerDesenho } from './Desenho';
import type { Desenho, Letras } from './Desenho';
import { Estojo } from './Estojo';
import { pintarLetras } from './miniatura';
import { pedirPose } from './pedirPose';
import { descer, virar } from './pinceis';
import { Prancheta } from './Prancheta';

const SEM_ID = 'O jogo acha o desenho pelo id da ficha. Escreva um, em minúsculas e sem acentos.';
const TECLAS =
  'No teclado: as setas andam, Espaço pinta, Shift+seta risca e Delete apaga. O botão direito também apaga.';

/** O editor de sprites. Quem manda é o texto do arquivo: cada traço o reescreve. */
export class Pintor {
  /** O painel. */
  readonly elemento = comAtributos(criar('section', 'pintor'), { 'aria-label': 'Desenho' });
  private readonly cores: Cores;
  private readonly prancheta: Prancheta;
  private readonly animacao: Animacao;
  private readonly mesa = criar('div', 'mesa');
  private readonly erro = comAtributos(criar('p', 'cartao-de-erro'), { role: 'status' });
  private readonly fita = criar('div', 'fita');
  private readonly poses = lista('Pose', {});
  private readonly tirar = tecla('Apagar o quadro', () => this.trocarQuadro());
  private readonly voltas = {
    desfazer: tecla('Desfazer', () => this.viajar('desfazer')),
    refazer: tecla('Refazer', () => this.viajar('refazer')),
  };
  private readonly historicos = new Map<string, Historico<string>>();
  private id = '';
  private desenho: Desenho;
  private pose = 'normal';
  private vez = 0;
  /** O quadro no meio de um traço, que ainda não foi para o arquivo. */
  private rascunho: Letras | undefined;

  /** @param aoPintar - Chamada com o texto novo já na pasta. */
  constructor(
    private readonly pasta: Pasta,
    private readonly aoPintar: () => void,
  ) {
    this.cores = lerCores(pasta.arquivos);
    this.desenho = lerDesenho(undefined, '', this.cores);
    this.animacao = new Animacao(this.cores);
    const estojo = new Estojo(this.cores);
    this.prancheta = new Prancheta(this.cores, {
      aoTocar: (...toque) => {
        this.rascunho = estojo.aplicar(this.rascunho ?? this.quadro, ...toque);
        this.prancheta.mostrar(this.rascunho);
      },
      aoSoltar: () => {
        estojo.soltar();
        if (this.rascunho) this.trocarQuadro(this.rascunho);
        this.rascunho = undefined;
      },
    });
    this.montar(estojo);
  }

  /** Mostra o sprite de uma entidade, como ele está na pasta. */
  abrir(id: string): void {
    if (id !== this.id) [this.id, this.pose, this.vez] = [id, 'normal', 0];
    try {
      if (!id) throw new Error(SEM_ID);
      this.desenho = lerDesenho(this.pasta.arquivos.get(spriteDe(id)), spriteDe(id), this.cores);
      this.erro.textContent = '';
      this.desenhar();
    } catch (erro) {
      this.erro.textContent = `${mensagemDe(erro)}\nCorrija isso em Código, e volte para pintar.`;
    }
    this.erro.hidden = !this.erro.textContent;
    this.mesa.hidden = !this.erro.hidden;
  }

  private get quadros(): readonly Letras[] {
    return this.desenho.poses.get(this.pose) ?? [];
  }

  private get quadro(): Letras {
    return this.quadros[this.vez] ?? EM_BRANCO;
  }

  private get historico(): Historico<string> {
    const historico = this.historicos.get(this.id) ?? new Historico();
    this.historicos.set(this.id, historico);
    return historico;
  }

  private montar({ ferramentas, espelho, paleta }: Estojo): void {
    const { prancheta, poses, voltas } = this;
    const novaPose = (pose: string): void => {
      const { quadros } = this;
      this.pose = pose;
      this.gravar(comQuadros(this.desenho, pose, quadros));
    };
    const retoques = [
      tecla('Virar', () => this.trocarQuadro(virar(this.quadro))),
      tecla('Descer', () => this.trocarQuadro(descer(this.quadro))),
      tecla('Limpar', () => this.trocarQuadro(EM_BRANCO)),
    ];
    const dosQuadros = [
      tecla('Novo quadro', () => this.trocarQuadro(this.quadro, this.quadro)),
      this.tirar,
      poses,
      tecla('Nova pose', () => pedirPose([...this.desenho.poses.keys()], novaPose)),
    ];
    this.mesa.append(
      criar('div', 'teclas', ferramentas.elemento, espelho, voltas.desfazer, voltas.refazer),
      criar('div', 'cavalete', prancheta.elemento, prancheta.legenda),
      criar(
        'div',
        'lateral',
        paleta.elemento,
        criar('div', 'teclas', ...retoques),
        this.animacao.elemento,
      ),
      criar('div', 'teclas', this.fita, ...dosQuadros),
      criar('p', 'nota', TECLAS),
    );
    this.elemento.append(this.erro, this.mesa);
    poses.addEventListener('change', () => {
      this.pose = poses.value;
      this.desenhar();
    });
    this.elemento.addEventListener('keydown', (evento) => {
      const letra = (evento.ctrlKey || evento.metaKey) && evento.key.toLowerCase();
      if (letra !== 'z' && letra !== 'y') return;
      evento.preventDefault();
      voltas[letra === 'y' || evento.shiftKey ? 'refazer' : 'desfazer'].click();
    });
  }

  /** Põe outros quadros no lugar do atual: nenhum o apaga, e dois acrescentam um. */
  private trocarQuadro(...novos: Letras[]): void {
    const quadros = [...this.quadros];
    quadros.splice(this.vez, 1, ...novos);
    if (novos.length > 1) this.vez++;
    this.gravar(comQuadros(this.desenho, this.pose, quadros));
  }

  private gravar(desenho: Desenho): void {
    const [antes, depois] = [escreverDesenho(this.desenho), escreverDesenho(desenho)];
    if (antes === depois) return;
    this.historico.lembrar(antes);
    this.escrever(depois);
  }

  private viajar(sentido: Sentido): void {
    const texto = this.historico.viajar(sentido, escreverDesenho(this.desenho));
    if (texto === undefined) return;
    this.escrever(texto);
    if (this.voltas[sentido].disabled) this.prancheta.elemento.focus();
  }

  private escrever(texto: string): void {
    this.pasta.escrever(spriteDe(this.id), texto);
    this.abrir(this.id);
    this.aoPintar();
  }

  private desenhar(): void {
    if (this.quadros.length === 0) this.pose = 'normal';
    const { quadros, historico, fita } = this;
    this.vez = Math.min(this.vez, quadros.length - 1);
    const fotos = quadros.map((letras, i) => {
      const escolher = (): void => {
        this.vez = i;
        this.desenhar();
        fita.querySelectorAll('button')[i]?.focus();
      };
      return comAtributos(botao('tecla', escolher, pintarLetras(letras, this.cores)), {
        'aria-label': `Quadro ${i + 1}`,
        'aria-pressed': i === this.vez,
      });
    });
    preencher(fita, ...fotos);
    preencher(
      this.poses,
      ...[...this.desenho.poses.keys()].map((pose) => new Option(`Pose ${pose}`, pose)),
    );
    this.poses.value = this.pose;
    this.tirar.disabled = this.pose === 'normal' && quadros.length === 1;
    this.voltas.desfazer.disabled = !historico.pode('desfazer');
    this.voltas.refazer.disabled = !historico.pode('refazer');
    this.prancheta.mostrar(this.quadro);
    this.animacao.mostrar(quadros, this.vez);
  }
}
