import type { Ficha } from '../../../nucleo/Ficha';
import { PortaoDeCipo } from './PortaoDeCipo';

/** Herda tudo do portão comum, e só troca a regra: fica aberto enquanto nada está ligado. */
export class PortaoDoContra extends PortaoDeCipo {
  static override readonly ficha: Ficha = {
    id: 'portao-do-contra',
    nome: 'Portão do Contra',
    descricao: 'Fecha quando mandam abrir, e abre quando mandam fechar.',
    emoji: '🥀',
  };

  override solido = false;

  protected override get querAbrir(): boolean {
    return this.fiosAtivos === 0;
  }

  protected override get pista(): string {
    return 'Ele só abre com tudo desligado.';
  }
}
