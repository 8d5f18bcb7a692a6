/** O `localStorage`. Onde ele é proibido, até olhar para ele dá erro: por isso só se olha ao usar. */
export const armazemDoNavegador: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = {
  getItem: (chave) => localStorage.getItem(chave),
  setItem: (chave, valor) => localStorage.setItem(chave, valor),
  removeItem: (chave) => localStorage.removeItem(chave),
};
