// Um arquivo só seu, para a sua sala.
export const LINHAS = [
  'PPPPPPPPPPP',
  'P_V__P___kP',
  'P_e__P_o__P',
  'P_________P',
  'P_a_fP____P',
  'PPPVPP_s__P',
  'P_______PPP',
  'P_g_______P',
  'Pr_____u__P',
  'P_g____h_>P',
  'PPPPPPPPPPP',
];
