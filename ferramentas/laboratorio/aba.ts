import { criar, preencher } from '../../view/comum/dom/dom';
import { criarMotor } from '../bancada/motor/criarMotor';
import { carregarScript } from '../bancada/projeto/textoEmScript';
import type { Armario } from '../progresso/armario/Armario';
import { KIT, type Kit } from './Kit';
import { Laboratorio } from './Laboratorio';
import { Deposito } from './trabalho/Deposito';
import { Trabalho } from './trabalho/Trabalho';
import './laboratorio.css';
import './bercario.css';
import './arena/inspetor.css';
import './desenho/pintor.css';

/** Põe o laboratório de entidades em um elemento da página. */
export async function montarLaboratorio(elemento: HTMLElement, armario: Armario): Promise<void> {
  preencher(elemento, criar('p', 'espera', 'Preparando o laboratório…'));
  const motor = criarMotor('../oficina/');
  motor.aquecer();
  const kit: Kit = JSON.parse(await carregarScript(KIT));
  const jogo = new Map(Object.entries(kit.jogo));
  // O jogo compila: só é preciso conferir os tipos do que for escrito aqui.
  motor.confiar(jogo);
  const trabalho = new Trabalho(jogo, new Deposito(armario));
  const laboratorio = new Laboratorio(trabalho, kit, motor);
  preencher(elemento, laboratorio.elemento);
  laboratorio.abrir();
  laboratorio.acompanhar(armario);
}
