import type { Aba } from '../criar/Aba';
import { descreverJogos } from './jogos';
import { Editor } from './tela/Editor';
import '../bancada/editor/paineis.css';
import './tela/janelas.css';
import './tela/mapas.css';
import './tela/quadro.css';

/** O editor de mapas. */
export const aba: Aba = {
  id: 'mapas',
  titulo: 'Mapas',
  montar: (elemento, armario) => new Editor(elemento, armario, descreverJogos()).seguirEndereco(),
};
