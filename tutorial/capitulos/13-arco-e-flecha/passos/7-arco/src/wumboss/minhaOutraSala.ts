// Um arquivo só seu, para a sua sala.
export const LINHAS = [
  'PPPPPPPPPPP',
  'P____P___kP',
  'P_e__P_o__P',
  'P_________P',
  'P_a__P____P',
  'PPP_PP_s__P',
  'P_______PPP',
  'P_g_______P',
  'Pr_____u__P',
  'P_g____h_>P',
  'PPPPPPPPPPP',
];
