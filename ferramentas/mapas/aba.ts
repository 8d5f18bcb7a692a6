import type { Armario } from '../progresso/armario/Armario';
import type { Laboratorio } from './Laboratorio';
import { Editor } from './tela/Editor';
import '../bancada/editor/paineis.css';
import './tela/janelas.css';
import './tela/mapas.css';
import './tela/quadro.css';
import './tela/aventura.css';

/** Põe o editor de mapas em um elemento da página. */
export async function montarMapas(
  elemento: HTMLElement,
  armario: Armario,
  laboratorio: Laboratorio,
): Promise<void> {
  await new Editor(elemento, armario, laboratorio).seguirEndereco();
}
