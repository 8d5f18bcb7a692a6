import { citar, separarPalavras } from '../../../controller/palavras';
import { criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { paragrafo } from '../../bancada/editor/pecas';

const COMO_USAR =
  "Uma pose é outro desenho da mesma entidade. A classe escolhe qual aparece: `override get pose() { return this.vida < 2 ? 'ferido' : 'normal'; }`. Em um item ou em uma arma, a pose `vestido` vai por cima do herói.";

/** Pergunta o nome de uma pose nova, e o entrega já como o arquivo de sprite o aceita. */
export function pedirPose(existentes: readonly string[], usar: (pose: string) => void): void {
  const dialogo = new Dialogo('Nova pose');
  const campo = Object.assign(criar('input'), { maxLength: 30 });
  const enviar = criar('button', 'tecla forte', 'Criar a pose');
  const formulario = criar('form', 'campo', criar('label', '', 'Nome da pose', campo), enviar);
  formulario.onsubmit = () => {
    void dialogo.tentar(() => {
      const pose = separarPalavras(campo.value).join('-');
      if (!/^[a-z][a-z\d-]*$/.test(pose))
        throw new Error('Use letras e números, como em "ferido".');
      if (existentes.includes(pose)) throw new Error(`Já existe a pose ${citar(pose)}.`);
      dialogo.fechar();
      usar(pose);
    });
    return false;
  };
  dialogo.mostrar(formulario, paragrafo('nota', COMO_USAR));
  campo.focus();
}
