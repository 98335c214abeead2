import { announce } from '../../../ui/announce.ts';
import type { ShowdownEvent } from '../rules/events.ts';
import type { State } from '../rules/modes.ts';
import { figureAs } from '../rules/street/street.ts';
import { bannerOf } from './banner.ts';
import { ROLE_NAMES } from './lanes.ts';
import { FAULTS, realMilliseconds, seatName } from './words.ts';

/** A cue is one word, the key to press, because speech is slow. */
function cueFor(event: ShowdownEvent, state: State): string | undefined {
  if (state.mode === 'duel') return event.type === 'signal' ? 'Draw' : undefined;
  if (event.type === 'lob' || event.type === 'toss') return `${event.lane + 1}`;
  if (event.type === 'doze') return 'Hold';
  if (event.type === 'tumbler') return 'Again';
  if (event.type === 'draw' && event.role === 'guard') return 'Let go';
  if (event.type === 'draw')
    return event.role === 'townsfolk' || event.role === 'thrower' ? undefined : `${event.lane + 1}`;
  const boss = event.type === 'hit' && event.role === 'boss' ? figureAs(state, 'boss') : undefined;
  return boss !== undefined && state.Figure.stance[boss] === 'stunned' ? `${state.Figure.lane[boss] + 1}` : undefined;
}

function newsFor(event: ShowdownEvent, state: State, speed: number): string[] {
  const { title = '', line = '', note = '' } = bannerOf(state, speed) ?? {};
  if (state.mode === 'duel') {
    if (event.type === 'fire')
      return [`${seatName(event.lane, state.rival)}: ${realMilliseconds(event.reaction, speed)}`];
    if (event.type === 'falseStart') return [`${seatName(event.lane, state.rival)}: false start`];
    return event.type === 'gather' || event.type === 'decided' ? [title, line, note] : [];
  }
  if (event.type === 'fault') return [FAULTS[event.fault], `Lives: ${state.lives}`];
  if (event.type === 'end') return [title, line, `Score ${state.ledger.total}`];
  if (event.type !== 'gather') return [];
  const { role, lane } = state.Figure;
  const unusual = state.figures.filter((figure) => ROLE_NAMES[role[figure]] !== 'Bandit');
  return [title, line, ...unusual.map((figure) => `${ROLE_NAMES[role[figure]]} on ${lane[figure] + 1}`)];
}

/** Tells a screen reader. Hits go unsaid while a wave lasts, so that speech never holds up the next cue. */
export function narrate(event: ShowdownEvent, state: State, speed: number) {
  const cue = cueFor(event, state);
  const news = newsFor(event, state, speed).filter(Boolean);
  if (cue) announce(cue, true);
  if (news.length > 0) announce(news.join('. '));
}
