import { comAtributos, criar } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import { opcao } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { MAXIMO_DO_NOME, novoCaderno } from '../progresso/caderno/Caderno';
import { arrumarNome, mesmoNome } from '../progresso/caderno/nomes';
import type { Etiqueta } from '../progresso/gaveta/Gaveta';
import { paradeiro } from './pecas';

/** Onde a pessoa escreve o nome. Um nome diferente pode ser de outra pessoa, e por isso ele pergunta. */
export class CampoDoNome {
  readonly elemento = criar('form', 'campo');
  readonly entrada = comAtributos(criar('input'), {
    maxlength: MAXIMO_DO_NOME,
    autocomplete: 'off',
  });
  private perguntando = false;

  /** @param aoTerminar - Chamada quando ela aperta OK, ou responde à pergunta sendo outra pessoa. */
  constructor(
    private readonly armario: Armario,
    private readonly aoTerminar: (trocou: boolean) => void,
  ) {
    const { elemento, entrada } = this;
    this.mostrarNome();
    elemento.hidden = armario.pessoa === undefined;
    elemento.append(
      criar('label', '', 'O seu nome', entrada),
      criar('button', 'tecla forte', 'OK'),
    );
    entrada.addEventListener('change', () => this.confirmar());
    elemento.addEventListener('submit', (evento) => {
      evento.preventDefault();
      this.confirmar();
      if (!this.perguntando) aoTerminar(false);
    });
  }

  /** Leva a sério o que foi digitado. Chame também ao fechar a janela. */
  confirmar(): void {
    const { armario, entrada } = this;
    const [antigo, novo] = [armario.caderno.nome, arrumarNome(entrada.value)];
    if (this.perguntando || novo === arrumarNome(entrada.defaultValue)) return;
    const xaras = armario.outrasPessoas.filter(({ nome }) => mesmoNome(nome, novo));
    const semDuvida = antigo ? mesmoNome(antigo, novo) : xaras.length === 0;
    if (novo && !semDuvida) return this.perguntar(antigo, novo, xaras);
    if (novo) armario.renomear(novo);
    this.mostrarNome();
  }

  private mostrarNome(): void {
    this.entrada.value = this.entrada.defaultValue = this.armario.caderno.nome;
  }

  private perguntar(antigo: string, novo: string, xaras: readonly Etiqueta[]): void {
    const { armario } = this;
    this.perguntando = true;
    const dialogo = new Dialogo(antigo ? 'É outra pessoa?' : 'É você?', 'de-pessoas', () => {
      this.perguntando = false;
      this.mostrarNome();
    });
    const trocar = (quem: Parameters<Armario['trocarDePessoa']>[0]) => (): void =>
      void dialogo.tentar(async () => {
        await armario.trocarDePessoa(quem);
        dialogo.fechar();
        this.aoTerminar(true);
      });
    const renomear = (): void => {
      armario.renomear(novo);
      dialogo.fechar();
      this.aoTerminar(false);
    };
    const daqui = xaras.map((xara) =>
      opcao(`Continuar como ${xara.nome}`, paradeiro(xara), trocar(xara.id)),
    );
    if (!antigo) {
      const outra = opcao('Não, só tenho o mesmo nome', 'Continuo o que está aberto.', renomear);
      const aviso = `Este computador já tem um progresso de ${novo}.`;
      return dialogo.mostrar(criar('p', '', aviso), ...daqui, outra);
    }
    dialogo.mostrar(
      criar('p', '', `O progresso aberto é de ${antigo}, e você escreveu ${novo}.`),
      ...daqui,
      opcao(
        'Sou outra pessoa',
        `${novo} começa do zero. O progresso de ${antigo} continua guardado.`,
        trocar({ ...novoCaderno(), nome: novo }),
      ),
      opcao('Sou a mesma pessoa', `Só muda o nome, de ${antigo} para ${novo}.`, renomear),
    );
  }
}
