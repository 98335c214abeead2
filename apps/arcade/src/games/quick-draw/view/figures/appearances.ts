import { playersOf } from '../../rules/base/base.ts';
import type { StreetMode } from '../../rules/bot/bot.ts';
import { bossHealthOf } from '../../rules/bounty/hunt.ts';
import { stickOf } from '../../rules/bounty/sticks.ts';
import { matchWinnerOf, type Duel } from '../../rules/duel/duel.ts';
import { RIVALS } from '../../rules/duel/rivals.ts';
import type { State } from '../../rules/modes.ts';
import { figuresOf } from '../../rules/street/street.ts';
import type { CloseUp } from '../showdown/close-ups.ts';
import type { Animation } from './animations.ts';
import { COSTUME_SETS, type Costume } from './costumes.ts';

/** How someone in the scene looks. When the key changes, a new figure has come, even in the same costume. */
export interface Appearance {
  key: string;
  costume: Costume;
  lane: number;
  animation: Animation;
  isBoss?: boolean;
}

function animationOf(street: StreetMode, figure: number): Animation {
  const [role, stance] = [street.Figure.role[figure], street.Figure.stance[figure]];
  if (stance === 'down') return 'fall';
  if (stance === 'stunned') return 'reel';
  if (stance === 'fired') return 'fire';
  if (role === 'guard') return stance === 'drawn' ? 'draw' : 'doze';
  if (role === 'townsfolk') {
    if (stance === 'holstered') return street.flow.flawless ? 'cheer' : 'stroll';
    return stance === 'drawn' ? 'yield' : stance === 'arriving' ? 'greet' : 'stroll';
  }
  if (stance === 'holstered' && street.mode === 'bounty' && bossHealthOf(street) === 0) return 'yield';
  if (stance !== 'drawn') return stance === 'waiting' ? 'hover' : 'stand';
  const stick = street.mode === 'bounty' ? stickOf(street, figure) : undefined;
  if (street.mode !== 'bounty' || stick === undefined) return 'draw';
  return ({ cooking: 'cook', lobbed: 'lob', caught: 'lob', returned: 'yield' } as const)[street.Stick.place[stick]];
}

function costumeSetOf(street: StreetMode, figure: number): readonly Costume[] {
  const role = street.Figure.role[figure];
  if (street.mode === 'classic') return COSTUME_SETS.outlaws;
  if (role === 'boss') return [street.poster.id];
  // A feinter looks like anyone else in the gang.
  return COSTUME_SETS[role === 'thrower' ? 'throwers' : role === 'townsfolk' ? role : 'goons'];
}

function streetAppearances(street: StreetMode): Appearance[] {
  const { lane, serial, role } = street.Figure;
  const figures = figuresOf(street).toSorted((first, second) => lane[first] - lane[second]);
  const turn = Math.min(...figures.map((figure) => serial[figure]));
  return figures.map((figure, index) => {
    const costumes = costumeSetOf(street, figure);
    const taken = figures.slice(0, index).filter((other) => costumeSetOf(street, other) === costumes).length;
    const costume = costumes[(turn + taken) % costumes.length];
    const isBoss = role[figure] === 'boss';
    return {
      key: `figure ${serial[figure]}`,
      costume,
      lane: lane[figure],
      animation: animationOf(street, figure),
      isBoss,
    };
  });
}

function duelAnimationOf(duel: Duel, seat: number, closeUp: CloseUp | undefined): Animation {
  if (closeUp?.of === 'hand' && closeUp.seat === seat) return 'itch';
  if (seat === matchWinnerOf(duel) && (duel.flow.result || duel.flow.phase === 'rest')) return 'cheer';
  const round = duel.flow.rounds.at(-1);
  if (!round || duel.flow.phase === 'entrance') return 'stand';
  const time = round.times[seat];
  if (time === 'falseStart') return 'sulk';
  if (duel.flow.phase === 'live' || round.winner === null) return time === null ? 'hover' : 'duelFire';
  if (seat === round.winner) return time === null ? 'cheer' : 'duelFire';
  return 'fall';
}

function duelAppearances(duel: Duel, closeUp: CloseUp | undefined): Appearance[] {
  return playersOf(duel).map((_, seat) => {
    const costume: Costume = seat === 1 && duel.flow.rival !== null ? RIVALS[duel.flow.rival].id : `seat ${seat}`;
    return { key: costume, costume, lane: seat, animation: duelAnimationOf(duel, seat, closeUp) };
  });
}

/** The street is empty until play begins, so the setup gets a line-up of its own. */
function lineUp(street: StreetMode): Appearance[] {
  const [left, right] = COSTUME_SETS.goons;
  const costumes = street.mode === 'classic' ? COSTUME_SETS.outlaws.slice(0, 3) : [left, street.poster.id, right];
  return costumes.map((costume, lane) => {
    const isBoss = street.mode === 'bounty' && lane === 1;
    return { key: 'line-up', costume, lane, animation: lane === 1 ? 'draw' : 'hover', isBoss };
  });
}

export function appearancesOf(state: State, closeUp?: CloseUp): Appearance[] {
  if (state.mode === 'duel') return duelAppearances(state, closeUp);
  return state.flow.figuresMade === 0 ? lineUp(state) : streetAppearances(state);
}
