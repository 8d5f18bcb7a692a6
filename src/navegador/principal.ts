import { mostrarFalha } from './falhas';
import { abrirPagina } from './abrirPagina';

abrirPagina().catch(mostrarFalha);
