// Um `get` é lido a toda hora, pelas regras, pelas telas e pelos robôs. Em vez de vigiar cada leitura,
// o jogo lê todos depois de cada jogada. Não há número que sirva no lugar de um que falha, e por isso
// a entidade sai de cena antes que alguém tropece nela.
import { Entidade } from '../../nucleo/Entidade';
import { ErroDeGancho } from '../../nucleo/erros/ErroDeGancho';
import type { Ficha } from '../../nucleo/Ficha';
import type { Jogo } from '../../nucleo/Jogo';
import type { Vigia } from '../../nucleo/Vigia';
import type { Criatura } from '../Criatura';
import { Heroi } from '../entidades/herois/Heroi';
import { Chao } from '../entidades/terrenos/Chao';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/** Os números que as classes abstratas exigem, e que podem vir de um `get`. */
const EXIGIDOS = ['vidaMaxima', 'ataque', 'defesa', 'duracao'];

const leiturasPorClasse = new WeakMap<object, readonly string[]>();
/** Quase toda casa é de chão ou de parede: lembrar quais são poupa metade do tempo de um turno. */
const terrenosSemGet = new WeakMap<Sala, (Entidade | undefined)[]>();

/** Examina tudo o que está em cena, e anuncia as falhas da jogada. */
export function examinar(jogo: Submundo): void {
  const { sala, heroi, vigia } = jogo;
  examinarSala(sala);
  jogo.heroi = examinarHeroi(heroi, vigia);
  if (jogo.heroi !== heroi) {
    sala.retirar(heroi);
    sala.colocar(jogo.heroi, heroi.posicao);
  }
  const falhas = [...vigia.recolher(), ...sala.vigia.recolher()];
  for (const { fatal, ficha } of falhas) if (fatal) calarSobre(ficha, jogo);
  for (const erro of falhas) {
    // O gancho que só tropeçou no `get` de outra entidade não tem culpa.
    const alheio = falhas.some(({ fatal, cause }) => fatal && String(cause) === String(erro.cause));
    if (erro.fatal || !alheio) jogo.anunciar('falhou', { erro });
  }
}

/** Tira da sala os inimigos e os itens com defeito. Um terreno com defeito vira chão. */
export function examinarSala(sala: Sala): void {
  const { vigia, ocupantes } = sala;
  for (const ocupante of ocupantes) {
    if (ocupante.categoria === 'inimigo') examinarEfeitos(ocupante, vigia);
    if (ocupante.categoria !== 'heroi' && temDefeito(ocupante, vigia)) sala.retirar(ocupante);
  }
  examinarTerrenos(sala);
  if (sala.ocupantes !== ocupantes) sala.avisarTerrenos();
}

/** O próprio herói, sem o que ele carrega com defeito. Se o defeito é dele, um herói comum. */
export function examinarHeroi(heroi: Heroi, vigia: Vigia): Heroi {
  for (const item of heroi.mochila) if (temDefeito(item, vigia)) heroi.largar(item);
  examinarEfeitos(heroi, vigia);
  if (!temDefeito(heroi, vigia)) return heroi;
  const { id, efeitos, algoz, mochila } = heroi;
  const comum = Object.assign(new Heroi(), { id, efeitos, algoz });
  for (const item of mochila) comum.guardar(item);
  return comum;
}

/** Uma tela que animasse quem saiu de cena leria o mesmo `get`: os eventos dele ficam sem publicar. */
function calarSobre(ficha: Ficha, jogo: Jogo<Record<string, unknown>>): void {
  for (const { tipo, dados } of jogo.recolherAnuncios()) {
    const citados = Object.values(dados ?? {}).filter((valor) => valor instanceof Entidade);
    if (citados.every((entidade) => entidade.ficha !== ficha)) jogo.anunciar(tipo, dados);
  }
}

function examinarTerrenos(sala: Sala): void {
  const dispensados = terrenosSemGet.get(sala) ?? [];
  if (dispensados.length === 0) terrenosSemGet.set(sala, dispensados);
  sala.celulas.valores.forEach((celula, i) => {
    const { terreno } = celula;
    if (terreno === dispensados[i]) return;
    dispensados[i] = leiturasDe(terreno).length === 0 ? terreno : undefined;
    if (temDefeito(terreno, sala.vigia)) celula.trocarTerreno(new Chao());
  });
}

function examinarEfeitos(criatura: Criatura, vigia: Vigia): void {
  for (const efeito of criatura.efeitos) {
    if (temDefeito(efeito, vigia))
      criatura.efeitos = criatura.efeitos.filter((um) => um !== efeito);
  }
}

function temDefeito(entidade: Entidade, vigia: Vigia): boolean {
  for (const nome of leiturasDe(entidade)) {
    try {
      Reflect.get(entidade, nome);
    } catch (erro) {
      // A pose é só um desenho: sem ela, as telas mostram o normal.
      const fatal = nome !== 'pose';
      vigia.anotar(new ErroDeGancho(entidade.ficha, nome, erro, fatal));
      if (fatal) return true;
    }
  }
  return false;
}

/** Os `get` exigidos e os sobrescritos. Os que a classe inventou só são lidos por ela mesma. */
function leiturasDe(entidade: Entidade): readonly string[] {
  const lembradas = leiturasPorClasse.get(entidade.constructor);
  if (lembradas) return lembradas;
  const nomes: string[] = [];
  for (let molde = entidade; (molde = Object.getPrototypeOf(molde)) !== Object.prototype;) {
    for (const [nome, { get }] of Object.entries(Object.getOwnPropertyDescriptors(molde))) {
      if (get && (EXIGIDOS.includes(nome) || nome in Object.getPrototypeOf(molde)))
        nomes.push(nome);
    }
  }
  leiturasPorClasse.set(entidade.constructor, nomes);
  return nomes;
}
