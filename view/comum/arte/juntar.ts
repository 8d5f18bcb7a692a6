/** Uma pergunta sobre a casa que fica `dx` para a direita e `dy` para baixo. */
export type Vizinhanca = (dx: number, dy: number) => boolean;

/** As poses que, uma sobre a outra, emendam uma parede com as vizinhas. */
export function posesDaParede(aberta: Vizinhanca): string[] {
  const [norte, leste, oeste] = [aberta(0, -1), aberta(1, 0), aberta(-1, 0)];
  const poses = [aberta(0, 1) ? 'frente' : 'normal'];
  if (norte) poses.push('borda-norte');
  if (leste) poses.push('borda-leste');
  if (oeste) poses.push('borda-oeste');
  if (!norte && !leste && aberta(1, -1)) poses.push('canto-nordeste');
  if (!norte && !oeste && aberta(-1, -1)) poses.push('canto-noroeste');
  return poses;
}

/** As poses que dão margem a uma poça, nos lados em que ela acaba. */
export function posesDaMargem(acaba: Vizinhanca): string[] {
  const poses: string[] = [];
  if (acaba(0, -1)) poses.push('borda-norte');
  if (acaba(0, 1)) poses.push('borda-sul');
  if (acaba(1, 0)) poses.push('borda-leste');
  if (acaba(-1, 0)) poses.push('borda-oeste');
  return poses;
}
