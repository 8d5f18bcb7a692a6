import type { Ajustes } from '../../model/espaco/Ajustes';
import type { Formato } from '../fliperama/Formato';
import { escreverAjustes, lerAjustes } from './lerAjustes';
import { FORMATOS } from './separarLinhas';

const PALAVRA_CHAVE = new RegExp(
  `^[ \\t",;\\uFEFF]*(${Object.keys(FORMATOS).join('|')}|eof)\\b`,
  'im',
);

/** O arquivo que Gatos no Espaço abre: o tamanho do mundo, as massas e as órbitas. */
export const FORMATO_DOS_AJUSTES: Formato<Ajustes> = {
  nome: 'ajustes',
  extensoes: ['.txt', '.cfg', '.conf'],
  ler: lerAjustes,
  linhas: escreverAjustes,
  reconhece: (texto) => PALAVRA_CHAVE.test(texto),
};
