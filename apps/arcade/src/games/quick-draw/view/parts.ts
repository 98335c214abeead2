import { stickOf } from '../rules/bounty/sticks.ts';
import { ROUNDS_TO_WIN, type Duel } from '../rules/duel/duel.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import type { State } from '../rules/modes.ts';
import type { Act } from './acts.ts';
import { COMPANIES, type Costume } from './wardrobe.ts';

type Street = Exclude<State, Duel>;

/** Someone on stage. When the key changes, a new figure has come, even in the same costume. */
export interface Part {
  key: string;
  costume: Costume;
  lane: number;
  act: Act;
  isBoss?: boolean;
}

function actOf(street: Street, figure: number): Act {
  const [role, stance] = [street.Figure.role[figure], street.Figure.stance[figure]];
  if (stance === 'down') return 'fall';
  if (stance === 'stunned') return 'reel';
  if (stance === 'fired') return 'fire';
  if (role === 'guard') return stance === 'drawn' ? 'draw' : 'doze';
  if (role === 'townsfolk') {
    if (stance === 'holstered') return street.flawless ? 'cheer' : 'stroll';
    return stance === 'drawn' ? 'yield' : stance === 'arriving' ? 'greet' : 'stroll';
  }
  if (stance === 'holstered' && street.mode === 'bounty' && street.bossHealth === 0) return 'yield';
  if (stance !== 'drawn') return stance === 'waiting' ? 'hover' : 'stand';
  const stick = street.mode === 'bounty' ? stickOf(street, figure) : undefined;
  if (street.mode !== 'bounty' || stick === undefined) return 'draw';
  return ({ cooking: 'cook', lobbed: 'lob', caught: 'lob', returned: 'yield' } as const)[street.Stick.place[stick]];
}

function companyOf(street: Street, figure: number): readonly Costume[] {
  const role = street.Figure.role[figure];
  if (street.mode === 'classic') return COMPANIES.outlaws;
  if (role === 'boss') return [street.poster.id];
  // A feinter looks like anyone else in the gang.
  return COMPANIES[role === 'thrower' ? 'throwers' : role === 'townsfolk' ? role : 'goons'];
}

function streetParts(street: Street): Part[] {
  const { lane, serial, role } = street.Figure;
  const figures = street.figures.toSorted((first, second) => lane[first] - lane[second]);
  const turn = Math.min(...figures.map((figure) => serial[figure]));
  return figures.map((figure, index) => {
    const company = companyOf(street, figure);
    const taken = figures.slice(0, index).filter((other) => companyOf(street, other) === company).length;
    const costume = company[(turn + taken) % company.length];
    const isBoss = role[figure] === 'boss';
    return { key: `figure ${serial[figure]}`, costume, lane: lane[figure], act: actOf(street, figure), isBoss };
  });
}

function duelActOf(duel: Duel, seat: number): Act {
  const round = duel.rounds.at(-1);
  if (!round || duel.phase === 'entrance') return 'stand';
  const time = round.times[seat];
  if (time === 'falseStart') return 'sulk';
  if (duel.phase === 'live' || round.winner === null) return time === null ? 'hover' : 'duelFire';
  if (seat === round.winner) {
    const hasWon = duel.Duellist.wins[duel.seats[seat]] === ROUNDS_TO_WIN && (duel.result || duel.phase === 'rest');
    return hasWon || time === null ? 'cheer' : 'duelFire';
  }
  return 'fall';
}

function duelParts(duel: Duel): Part[] {
  return duel.seats.map((_, seat) => {
    const costume = seat === 1 && duel.rival !== null ? RIVALS[duel.rival].id : COMPANIES.players[seat];
    return { key: costume, costume, lane: seat, act: duelActOf(duel, seat) };
  });
}

/** The street is empty until play begins, so the setup gets a line-up of its own. */
function lineUp(street: Street): Part[] {
  const [left, right] = COMPANIES.goons;
  const costumes = street.mode === 'classic' ? COMPANIES.outlaws.slice(0, 3) : [left, street.poster.id, right];
  return costumes.map((costume, lane) => {
    const isBoss = street.mode === 'bounty' && lane === 1;
    return { key: 'line-up', costume, lane, act: lane === 1 ? 'draw' : 'hover', isBoss };
  });
}

export function partsOf(state: State): Part[] {
  if (state.mode === 'duel') return duelParts(state);
  return state.figuresMade === 0 ? lineUp(state) : streetParts(state);
}
