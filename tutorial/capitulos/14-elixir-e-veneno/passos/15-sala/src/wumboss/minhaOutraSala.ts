// Um arquivo só seu, para a sua sala.
export const LINHAS = [
  'PPPPPPPPPPP',
  'P____P___kP',
  'P_e__P_o__P',
  'P_______VVP',
  'P_a_fP____P',
  'PPP_PP_s__P',
  'P_______PPP',
  'P_g_VV____P',
  'Pr__VV_u__P',
  'Ppg____h_>P',
  'PPPPPPPPPPP',
];
