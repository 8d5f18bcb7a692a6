import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { lerBytes } from '../arquivos/lerBytes';
import { MAIOR_ARQUIVO } from '../arquivos/limites';
import { Revisao } from '../arquivos/Revisao';
import { citar } from '../palavras';
import { destinoDoArquivo } from './encaminharArquivo';
import { escreverEndereco, JOGO_PADRAO, jogoDoEndereco, lerEndereco } from './endereco';
import { discreta } from './Menus';
import { novaSemente } from './novaSemente';
import { ORDEM } from './ordem';
import type { Pagina } from './Pagina';
import type { Ambiente, Cartao } from './telas';
import { tentar } from './tentar';

/** Os jogos que existem. O código de cada um só chega quando alguém o pede. */
export interface Estante {
  /** Pelo id, a função que traz um jogo e monta a página dele. */
  readonly jogos: ReadonlyMap<string, () => Promise<Pagina>>;
  /** O cartão que mostra todos, e chama `abrir` com o id do escolhido. */
  desenhar(abrir: (id: string) => void): Promise<Cartao>;
}

/** Dá a tela ao jogo que o endereço pede, ou à estante, e mantém o endereço igual ao que está nela. */
export class Navegacao {
  private readonly paginas = new Map<string, Promise<Pagina>>();
  private naTela: Pagina | 'estante' | undefined;
  private visitas = 0;

  /**
   * @param estante - Os jogos.
   * @param ambiente - Onde eles aparecem.
   */
  constructor(
    private readonly estante: Estante,
    private readonly ambiente: Ambiente,
  ) {}

  /** A página de um jogo. Ela é montada uma vez só. */
  paginaDe(id: string): Promise<Pagina> {
    const pagina = this.paginas.get(id) ?? this.ligar(id);
    this.paginas.set(id, pagina);
    return pagina;
  }

  /** Abre o que o endereço pede. Se ele não serve, diz por quê, e a tela fica como estava. */
  async seguirEndereco(): Promise<void> {
    const { aba, cartoes } = this.ambiente;
    const trecho = aba.endereco;
    const visita = ++this.visitas;
    let pagina: Pagina | undefined;
    try {
      const { ids } = this;
      const id = jogoDoEndereco(trecho, ids) ?? (ids.length === 1 ? ids[0] : undefined);
      if (id === undefined) return await this.mostrarEstante(visita);
      pagina = await this.paginaDe(id);
      // Enquanto o jogo chegava, o endereço pode ter mudado outra vez.
      if (visita !== this.visitas) return;
      const ajustes = lerEndereco(trecho, pagina.jogo, novaSemente);
      if (ajustes) await pagina.jogo.trazer?.(ajustes.escolhas);
      // E outra vez, enquanto chegava a parte que só esta partida usa.
      if (visita !== this.visitas) return;
      if (ajustes) pagina.atender(ajustes);
      else pagina.sair();
    } catch (erro) {
      if (!(erro instanceof ErroDeOpcao)) throw erro;
      // Na chegada, ainda não há o que deixar atrás do aviso: vai o título do jogo, ou a estante.
      if (this.naTela) aba.anotarEndereco(this.naTela === 'estante' ? '' : this.naTela.endereco);
      else if (pagina) pagina.sair();
      else await this.mostrarEstante(visita);
      cartoes.avisar('Este endereço não abre', erro.message);
    }
  }

  /** Um arquivo solto sobre um jogo é desse jogo. Solto sobre a estante, é de quem o reconhecer. */
  receber(arquivo: File): void {
    const { cartoes } = this.ambiente;
    if (this.naTela !== 'estante') return this.naTela?.receber(arquivo);
    tentar(cartoes, 'Este arquivo não abre', async () => {
      const destino = await destinoDoArquivo(arquivo, await this.todasAsPaginas());
      if (destino?.abrir) return destino.abrir();
      if (destino) {
        return cartoes.avisar(
          'Este arquivo abre em outro lugar',
          `${destino.oQueE} ${destino.onde}`,
        );
      }
      // Um jogo salvo ou uma planilha que nem se reconhece: o Wumboss sabe dizer o que há com eles.
      if (/\.(json|csv|tsv)$/i.test(arquivo.name))
        return (await this.paginaDe(JOGO_PADRAO)).receber(arquivo);
      // O que nem texto é merece uma explicação melhor que a de não ter dono.
      const { textoDoMapa } = await import('../arquivos/textoDoMapa');
      textoDoMapa(await lerBytes(arquivo, MAIOR_ARQUIVO.mapa), new Revisao(arquivo.name));
      cartoes.avisar(
        'De que jogo é este arquivo?',
        'Abra o jogo primeiro, e solte o arquivo nele.',
      );
    });
  }

  private get ids(): string[] {
    return [...this.estante.jogos.keys()];
  }

  private todasAsPaginas(): Promise<Pagina[]> {
    return Promise.all(this.ids.map((id) => this.paginaDe(id)));
  }

  private async ligar(id: string): Promise<Pagina> {
    const pagina = await this.estante.jogos.get(id)?.();
    if (!pagina) throw new ErroDeOpcao(`Não existe o jogo ${citar(id)}.`);
    pagina.todasAsPaginas = () => this.todasAsPaginas();
    pagina.observar('chegou', () => this.ocupar(pagina, pagina.endereco));
    if (this.ids.length > 1) {
      const outros = discreta('Outros jogos', () => this.ambiente.aba.irPara(''));
      pagina.menus.oferecer(['titulo', 'pausa', 'fim'], ORDEM.outrosJogos, () => outros);
    }
    return pagina;
  }

  private async mostrarEstante(visita: number): Promise<void> {
    const { aba, cartoes } = this.ambiente;
    const cartao = await this.estante.desenhar((id) => aba.irPara(escreverEndereco(id)));
    if (visita !== this.visitas) return;
    this.ocupar('estante', '');
    aba.mostrar('estante', 'Jogos');
    cartoes.fecharTodos();
    cartoes.abrir(() => cartao);
  }

  private ocupar(quem: Pagina | 'estante', endereco: string): void {
    if (this.naTela !== quem && this.naTela !== 'estante') this.naTela?.desligar();
    this.naTela = quem;
    this.ambiente.aba.anotarEndereco(endereco);
  }
}
