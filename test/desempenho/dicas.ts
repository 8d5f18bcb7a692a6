import { sugerirJogada } from '../../model/wumboss/robos/dica/sugerirJogada';
import { criarRaiz } from '../../src/raiz';
import { MODOS } from '../../src/wumboss/Modo';
import { simular } from '../../ferramentas/terminal/simulacao';

/** Joga só seguindo as dicas, e mede quanto cada uma demora. */
export function medirDicas({ modo, sementes, prefixo }) {
  const raiz = criarRaiz();
  for (const id of modo ? [modo] : MODOS.map((m) => m.id)) {
    const tempos: number[] = [];
    const obediente = {
      proximosComandos(jogo) {
        const inicio = performance.now();
        const dica = sugerirJogada(jogo);
        tempos.push(performance.now() - inicio);
        return dica ? [dica.comando] : [];
      },
    };
    const partidas = Array.from({ length: sementes }, (_, i) =>
      simular(raiz, { modo: id, semente: `${prefixo}-${i + 1}` }, obediente),
    );
    const perdidas = partidas.filter(({ situacao }) => situacao !== 'vitoria');
    tempos.sort((a, b) => a - b);
    const percentil = (p: number) => tempos[Math.floor(p * (tempos.length - 1))].toFixed(0);

    console.log(`\nseguindo as dicas, ${id}`);
    console.log(`  vitórias: ${sementes - perdidas.length} de ${sementes}`);
    for (const { semente, algoz, turno } of perdidas.slice(0, 5)) {
      console.log(`  perdeu ${semente} para ${algoz ?? 'desistência'}, no turno ${turno}`);
    }
    console.log(
      `  tempo de uma dica: mediana ${percentil(0.5)} ms, 99% até ${percentil(0.99)} ms, pior ${percentil(1)} ms`,
    );
  }
}
