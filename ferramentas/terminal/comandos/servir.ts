import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ErroDoSistema } from '../ErroDoSistema';
import { lerInteiro } from '../lerPedido';
import { anunciarEnderecos } from '../site/anunciarEnderecos';
import { conferirSite } from '../site/conferirSite';
import { criarServidor } from '../site/criarServidor';
import { explicarPorta } from '../site/explicarPorta';
import type { Subcomando } from '../../../src/cli/Subcomando';
import { escrever } from '../../../src/cli/Terminal';

const PORTA_PADRAO = 8080;

/** `wumboss servir`, ou só `wumboss`. */
export const subcomando: Subcomando = {
  nome: 'servir',
  descricao: 'põe no ar o site, com o jogo e o tutorial',
  argumentos: [],
  opcoes: {
    porta: { valor: 'N', descricao: `a porta (padrão: ${PORTA_PADRAO}); 0 escolhe uma livre` },
    rede: { descricao: 'abre o site para os outros computadores da rede' },
  },
  exemplos: ['wumboss', 'wumboss --rede --porta 8123'],

  async executar(pedido, terminal) {
    const porta = lerInteiro(pedido, 'porta', 0, 65535) ?? PORTA_PADRAO;
    const rede = pedido.opcoes.has('rede');
    const servidor = criarServidor(conferirSite(terminal.site));
    try {
      await once(servidor.listen(porta, rede ? '0.0.0.0' : '127.0.0.1'), 'listening');
    } catch (erro) {
      throw new ErroDoSistema(explicarPorta(porta, erro));
    }

    const interrompido = new Promise<void>((parar) => terminal.aoInterromper(parar));
    const { port } = servidor.address() as AddressInfo;
    const placas = rede ? networkInterfaces() : undefined;
    escrever(terminal.saida, anunciarEnderecos(port, placas));

    await interrompido;
    servidor.close();
    servidor.closeAllConnections();
    return 0;
  },
};
