import type { Criatura, Faccao } from '../../../model/wumboss/Criatura';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { PartidaObservada } from '../PartidaObservada';
import { conselhoContra } from './conselho';
import {
  descreverFala,
  lembrarConversa,
  listarRespostas,
  type JeitoDeResponder,
} from './descreverConversa';
import { descreverItem, descreverMochila } from './descreverEntidades';
import { descreverSala } from './descreverSala';
import { observarLados } from './observarLados';
import { contar, listar, maiuscula } from '../../comum/texto/frases';

/** O clima de uma mensagem. Cada tela decide como mostrá-lo. */
export type Tom = 'neutro' | 'bom' | 'ruim' | 'perigo' | 'recusa';

/** Recebe uma mensagem pronta, que pode ter várias linhas. */
export type Escrever = (texto: string, tom: Tom) => void;

const NOVO_LADO: Readonly<Record<Faccao, readonly [frase: string, Tom]>> = {
  aliada: ['agora está do seu lado.', 'bom'],
  hostil: ['agora está contra você!', 'perigo'],
  neutra: ['já não está do lado de ninguém.', 'neutro'],
};

/** Observa a partida e conta em palavras o que acontece. Serve ao painel e ao terminal. */
export function narrarPartida(
  partida: PartidaObservada,
  escrever: Escrever,
  jeito: JeitoDeResponder = 'comandos',
): void {
  narrarCombate(partida, escrever);
  narrarExploracao(partida, escrever);
  const { jogo } = partida;

  partida.observar('narrou', ({ texto }) => escrever(texto, 'neutro'));
  partida.observar('respondeu', ({ texto }) => escrever(`Você: ${texto}`, 'neutro'));
  partida.observar('falou', (fala) => {
    // Onde se responde por teclas, as respostas já estão na caixa de fala.
    const respostas = jeito === 'comandos' ? listarRespostas(fala, jeito) : [];
    escrever([descreverFala(fala), ...respostas].join('\n'), 'neutro');
  });
  observarLados(partida, ({ nomeComArtigo, faccao }) => {
    const [frase, tom] = NOVO_LADO[faccao];
    escrever(`${maiuscula(nomeComArtigo)} ${frase}`, tom);
  });
  partida.observar('avisou', ({ texto }) => escrever(texto, 'neutro'));
  partida.observar('recusou', ({ motivo }) => escrever(motivo, 'recusa'));
  partida.observar('olhou', () => {
    const pergunta = jogo.conversa ? lembrarConversa(jogo.conversa, jeito) : [];
    escrever([descreverSala(jogo), ...pergunta].join('\n'), 'neutro');
  });
  partida.observar('abriuMochila', () => escrever(descreverMochila(jogo.heroi), 'neutro'));
  partida.observar('terminou', ({ situacao }) => {
    const turnos = contar(jogo.turno, 'turno');
    if (situacao === 'vitoria') escrever(`Vitória! Você conseguiu, em ${turnos}.`, 'bom');
    else escrever(`Derrota. Depois de ${turnos}, ${jogo.heroi.algoz} levou a melhor.`, 'ruim');
  });
}

function chamar(criatura: Criatura, { heroi }: Submundo): string {
  return criatura === heroi ? 'você' : criatura.nomeComArtigo;
}

function narrarCombate(partida: PartidaObservada, escrever: Escrever): void {
  const { jogo } = partida;
  const quem = (criatura: Criatura): string => chamar(criatura, jogo);
  const tomDoDano = (alvo: Criatura): Tom => (alvo.faccao === 'aliada' ? 'ruim' : 'neutro');
  const aconselhar = (criatura: Criatura): void => {
    const inimigo = jogo.sala.hostis.find((outro) => outro === criatura);
    const conselho = inimigo && conselhoContra(inimigo, jogo);
    if (conselho) escrever(conselho, 'perigo');
  };

  partida.observar('alertou', ({ inimigo }) => {
    escrever(`${maiuscula(quem(inimigo))} notou você.`, 'neutro');
    aconselhar(inimigo);
  });
  partida.observar('ameacou', ({ aviso }) => {
    const fugas = listar(jogo.bussola.fugas, 'ou o');
    escrever(fugas ? `${aviso} Dá para escapar indo para o ${fugas}.` : aviso, 'perigo');
  });
  partida.observar('golpeou', ({ atacante, alvo, dano }) => {
    const efeito = dano > 0 ? `${dano} de dano` : 'nenhum dano';
    escrever(`${maiuscula(quem(atacante))} acerta ${quem(alvo)}: ${efeito}.`, tomDoDano(alvo));
    if (dano === 0 && atacante === jogo.heroi) aconselhar(alvo);
  });
  partida.observar('feriu', ({ alvo, dano, causa }) => {
    escrever(
      `${maiuscula(causa.nomeComArtigo)} fere ${quem(alvo)}: ${dano} de dano.`,
      tomDoDano(alvo),
    );
  });
  partida.observar('morreu', ({ criatura }) => {
    const tom = criatura.faccao === 'hostil' ? 'bom' : tomDoDano(criatura);
    if (criatura !== jogo.heroi) escrever(`${maiuscula(quem(criatura))} caiu.`, tom);
  });
}

function narrarExploracao(partida: PartidaObservada, escrever: Escrever): void {
  const explicados = new Set<string>();

  partida.observar('entrou', ({ sala, primeiraVez }) => {
    escrever(`${primeiraVez ? 'Sala' : 'De volta à sala'} ${sala.numero}: ${sala.nome}.`, 'neutro');
    const chegada = partida.jogo.caverna.enredo?.chegadas[sala.numero - 1];
    if (primeiraVez && chegada) escrever(chegada, 'neutro');
  });
  partida.observar('pegou', ({ item, quantidade }) => {
    const nome = quantidade > 1 ? `${item.ficha.nome} ×${quantidade}` : item.nomeComArtigo;
    const comando = [item.verbo, item.tipo, item.tipoDeAlvo?.nome].join(' ').trimEnd();
    const uso = item.verbo ? `Para usar: "${comando}".` : '';
    // Só a primeira vez precisa de explicação.
    const explicacao = explicados.has(item.tipo)
      ? []
      : [descreverItem(item, partida.jogo.heroi), uso];
    explicados.add(item.tipo);
    escrever([`Você pegou ${nome}.`, ...explicacao].filter(Boolean).join(' '), 'bom');
  });
  partida.observar('usou', ({ item }) => {
    const acao = { equipar: 'empunha', beber: 'bebe', usar: 'usa' }[item.verbo ?? 'usar'];
    escrever(`Você ${acao} ${item.nomeComArtigo}.`, 'neutro');
  });
  partida.observar('curou', ({ alvo, pontos }) => {
    const nome = maiuscula(chamar(alvo, partida.jogo));
    if (pontos > 0) escrever(`${nome} recupera ${pontos} de vida.`, 'bom');
    else escrever(`${nome} já estava com a vida cheia.`, 'neutro');
  });
}
