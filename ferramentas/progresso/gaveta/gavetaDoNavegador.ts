import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { bilhetesEm } from './bilhetes';
import type { Etiqueta, Gaveta } from './Gaveta';

const NOME = 'wumboss-oficina';
const TABELAS = ['etiquetas', 'textos'] as const;

interface Tabelas extends DBSchema {
  etiquetas: { key: string; value: Etiqueta };
  textos: { key: string; value: string };
}

/**
 * A gaveta de verdade: os registros no IndexedDB, e os bilhetes no `localStorage`.
 * @param aoMudar - Chamado quando outra aba grava um registro.
 */
export function gavetaDoNavegador(aoMudar: () => void): Gaveta {
  const abas = new BroadcastChannel(NOME);
  abas.addEventListener('message', aoMudar);
  let conexao: Promise<IDBPDatabase<Tabelas>> | undefined;
  let pediuParaFicar = false;

  const conectar = (): Promise<IDBPDatabase<Tabelas>> =>
    (conexao ??= openDB<Tabelas>(NOME, 1, {
      upgrade: (banco) => TABELAS.forEach((tabela) => banco.createObjectStore(tabela)),
      blocking: desconectar,
      terminated: desconectar,
    }));

  function desconectar(): undefined {
    conexao?.then((banco) => banco.close()).catch(() => {});
    return (conexao = undefined);
  }

  /** Sem este pedido, o navegador pode apagar tudo quando o disco enche. Ele é livre para negar. */
  function pedirParaFicar(): void {
    if (pediuParaFicar || !isSecureContext) return;
    pediuParaFicar = true;
    navigator.storage.persist().catch(() => {});
  }

  return {
    ...bilhetesEm((mural) => window[mural]),

    async listar() {
      try {
        return await (await conectar()).getAll('etiquetas');
      } catch {
        return desconectar();
      }
    },

    async ler(id) {
      try {
        const transacao = (await conectar()).transaction(TABELAS);
        const [etiqueta, texto] = await Promise.all([
          transacao.objectStore('etiquetas').get(id),
          transacao.objectStore('textos').get(id),
          transacao.done,
        ]);
        return etiqueta && { etiqueta, texto: texto ?? '' };
      } catch {
        return desconectar();
      }
    },

    async trocar(id, esperada, novo) {
      try {
        // `strict` só responde com tudo no disco: em seguida, a cópia antiga pode ser apagada.
        const transacao = (await conectar()).transaction(TABELAS, 'readwrite', {
          durability: 'strict',
        });
        const gravar = async (): Promise<boolean> => {
          const etiquetas = transacao.objectStore('etiquetas');
          const textos = transacao.objectStore('textos');
          if ((await etiquetas.get(id))?.revisao !== esperada) return false;
          const pedidos = novo
            ? [textos.put(novo.texto, id), etiquetas.put(novo.etiqueta, id)]
            : [textos.delete(id), etiquetas.delete(id)];
          // Sem isto, uma página que travasse agora deixaria as outras abas esperando por ela.
          transacao.commit();
          await Promise.all(pedidos);
          return true;
        };
        const [gravou] = await Promise.all([gravar(), transacao.done]);
        if (!gravou) return 'mudou';
      } catch (erro) {
        desconectar();
        return (erro as Error | null)?.name === 'QuotaExceededError' ? 'cheio' : 'bloqueado';
      }
      abas.postMessage(id);
      pedirParaFicar();
      return 'gravou';
    },
  };
}
