// A cena sozinha em uma página, sem painéis, para os testes montarem a sala que quiserem.
import 'reflect-metadata';
import { ajustesDe } from '../../../../controller/wumboss/ajustes';
import type { Ficha } from '../../../../model/nucleo/Ficha';
import { Inimigo } from '../../../../model/wumboss/Inimigo';
import { Terreno } from '../../../../model/wumboss/Terreno';
import { Mesa } from '../../../../src/Mesa';
import { carregarSprites } from '../../../../src/navegador/carregarSprites';
import { moduloDaCena } from '../../../../src/wumboss/moduloDaCena';
import { criarRaiz } from '../../../../src/raiz';
import { cartucho as wumboss } from '../../../../src/wumboss/cartucho';
import { Arte } from '../../../../view/comum/arte/Arte';
import { CenaDaSala } from '../../../../view/wumboss/cena/CenaDaSala';
import '../../../../view/comum/dom/tema.css';
import { Motor } from '../../../../view/comum/motor/Motor';
import { Som } from '../../../../view/comum/som/Som';
import { PALCO } from '../../../../view/tokens';
import { catalogoFixo, dar } from '../../../apoio/partidas';

class SemSprite extends Inimigo {
  static readonly ficha: Ficha = { id: 'semsprite', nome: 'Novato', simbolo: '%', emoji: '🦀' };
  readonly vidaMaxima = 6;
  readonly ataque = 1;
  readonly defesa = 0;
}

class Alcapao extends Terreno {
  static readonly ficha: Ficha = {
    id: 'alcapaodeteste',
    nome: 'Alçapão',
    simbolo: '&',
    emoji: '🕳️',
  };
  override get oculto() {
    return true;
  }
}

const raiz = criarRaiz(location.hash === '#tudo' ? undefined : catalogoFixo(SemSprite, Alcapao));
raiz.bind(Arte).toConstantValue(new Arte(carregarSprites()));
raiz.bind(PALCO).toConstantValue(document.getElementById('palco'));
for (const classe of [Motor, CenaDaSala, Som]) raiz.bind<unknown>(classe).to(classe);

const bancada = {
  mesa: undefined as unknown as Mesa,
  cena: raiz.get(CenaDaSala),
  som: raiz.get(Som),
  quadros: 0,
  /** Começa uma partida. O desenho é o miolo de uma sala, com as linhas separadas por espaço. */
  abrir(desenho = '', itens: string[] = [], opcoes = {}) {
    const miolo = desenho.trim().split(/\s+/);
    const parede = 'P'.repeat(miolo[0].length + 2);
    const linhas = [parede, ...miolo.map((linha) => `P${linha}P`), parede];
    const sala = desenho ? { sala: { nome: 'Teste', linhas } } : {};
    const pedido = { semente: 'teste', modo: 'classico', ...sala, ...opcoes };
    this.mesa?.encerrar();
    this.mesa = new Mesa(
      raiz,
      wumboss,
      ajustesDe(pedido),
      { recomecar() {}, sair() {} },
      moduloDaCena,
    );
    dar(this.mesa.partida.jogo, ...itens);
    this.mesa.partida.jogo.visao.atualizar();
    this.mesa.comecar();
  },
  jogar(comandos: string) {
    for (const texto of comandos.split(',')) this.mesa.enviar(texto);
  },
};
bancada.cena.motor.engine.on('postframe', () => bancada.quadros++);
Object.assign(window, { bancada });

export type Bancada = typeof bancada;
