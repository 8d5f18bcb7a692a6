/** Aventuras pequenas, cada uma com uma dificuldade. A barra vale por uma linha nova. */
export const AVENTURAS = {
  'uma alavanca em outra sala': `
    Sala: Um / PPPPPPP / P>#_@_1 / PPPPPPP / 1: porta para Dois
    Sala: Dois / PPPPPP / 1___AP / PPPPPP / 1: porta para Um / A: alavanca liga # em Um`,
  'duas alavancas, em duas salas, para a mesma grade': `
    Sala: Um / PPPPPPP / PPP>PPP / PPP#PPP / 1__@__2 / PPPPPPP / 1: porta para Dois / 2: porta para Três
    Sala: Dois / PPPPP / PA__1 / PPPPP / 1: porta para Um / A: alavanca liga # em Um
    Sala: Três / PPPPP / 1_gAP / PPPPP / 1: porta para Um / A: alavanca liga # em Um`,
  'uma compra, com a moeda de outra sala': `
    Meta: derrotar orc
    Sala: Um / PPPPPPP / PPPMPPP / 1__@__2 / PPPPPPP / 1: porta para Dois / 2: porta para Três
    Sala: Dois / PPPPP / P$__1 / PPPPP / 1: porta para Um
    Sala: Três / PPPPPPPPP / 1______oP / P_______P / PPPPPPPPP / 1: porta para Um`,
  'uma pedra e uma placa': `
    Sala: Um / PPPPPPPPP / P_____PPP / P@_O__#>P / P_____PPP / PL____PPP / PPPPPPPPP
    L: placa liga #`,
  'duas pedras e duas placas': `
    Sala: Um / PPPPPPPPPP / PL_____PPP / P__O___PPP / P@__O__#>P / P______PPP / P_____LPPP / PPPPPPPPPP
    L: placa liga #`,
  'uma pedra, com um cão nos calcanhares': `
    Sala: Um / PPPPPP / PC@__1 / PPPPPP / 1: porta para Dois
    Sala: Dois / PPPPPPPPP / P_____PPP / 1__O__#>P / P_____PPP / PL____PPP / PPPPPPPPP
    1: porta para Um / L: placa liga #`,
  'uma pedra emperrada no canto, que volta a pedido': `
    Sala: Um / PPPPPPP / P__BPPP / P___#>P / P@L_PPP / PPPPPPP
    L: placa liga # / B: barril`,
  'uma grade que se abre na conversa': `
    Sala: Um / PPPPPPP / PT_Z_PP / P@__#>P / PPPPPPP / Z: porteiro liga #`,
  'um sino que só o estilingue alcança': `
    Sala: Um / PPPPPPPP / PS~PPPPP / P~~_@#>P / PP__EPPP / PPPPPPPP / S: sino liga #`,
  'um sino que só se vê de cima da placa': `
    Sala: Um / PPPPPPPPP / PSG_L_PPP / PPPP_@#>P / PPPP_EPPP / PPPPPPPPP
    S: sino liga # / L: placa liga G / G: rochedo`,
  'um golem que só o estilingue fere': `
    Meta: limpar
    Sala: Um / PPPPPPP / PE@___1 / PPPPPPP / 1: porta para Dois
    Sala: Dois / PPPPPPPP / 1_____GP / PPPPPPPP / 1: porta para Um / G: golem`,
  'limpar, voltando com a espada': `
    Meta: limpar
    Sala: Um / PPPPPPPP / P______P / Po__@__1 / P______P / PPPPPPPP / 1: porta para Dois
    Sala: Dois / PPPPPPP / 1_g_eTP / PPPPPPP / 1: porta para Um`,
  'pegar a joia': `
    Meta: pegar joia
    Sala: Um / PPPPPP / Pk_@_1 / PPPPPP / 1: porta trancada para Dois
    Sala: Dois / PPPPPP / 1_g_JP / PPPPPP / 1: porta para Um`,
  'uma meta livre, de levar a joia ao altar': `
    Meta: livre
    Sala: Um / PPPPPP / PX_@_1 / PPPPPP / 1: porta para Dois / X: altar
    Sala: Dois / PPPPPP / 1___JP / PPPPPP / 1: porta para Um`,
};
