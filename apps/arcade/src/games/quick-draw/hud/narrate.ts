import { formatNumber } from '../../../messages/format.ts';
import { announce } from '../../../ui/announce.ts';
import { t } from '../messages/play.ts';
import type { QuickDrawEvent } from '../rules/base/events.ts';
import type { State } from '../rules/modes.ts';
import { figureAs, figuresOf, ledgerOf, livesOf } from '../rules/street/street.ts';
import { bannerOf } from './banner.ts';
import { describeSign, type TrickReadout } from './duel/trick-readout.ts';
import { duellistName, realMilliseconds, roleName, voidLine, type Audience } from './words.ts';

/** A cue is one word, the key to press, because speech is slow. */
function cueFor(event: QuickDrawEvent, state: State): string | undefined {
  if (state.mode === 'duel') return event.type === 'signal' ? t('say.draw') : undefined;
  if (event.type === 'lob' || event.type === 'toss') return formatNumber(event.lane + 1);
  if (event.type === 'doze') return t('say.hold');
  if (event.type === 'tumbler') return t('say.again');
  if (event.type === 'draw' && event.role === 'guard') return t('say.letGo');
  if (event.type === 'draw')
    return event.role === 'townsfolk' || event.role === 'thrower' ? undefined : formatNumber(event.lane + 1);
  const boss = event.type === 'hit' && event.role === 'boss' ? figureAs(state, 'boss') : undefined;
  return boss !== undefined && state.Figure.stance[boss] === 'stunned'
    ? formatNumber(state.Figure.lane[boss] + 1)
    : undefined;
}

function newsFor(event: QuickDrawEvent, state: State, audience: Audience): string[] {
  if (event.type === 'void') return [voidLine(event, audience)];
  const { title = '', line = '', note = '' } = bannerOf(state, audience) ?? {};
  if (state.mode === 'duel') {
    if (event.type === 'gather' || event.type === 'decided') return [title, line, note];
    if (event.type !== 'fire' && event.type !== 'falseStart') return [];
    const name = duellistName(event.lane, state.flow.rival, audience);
    if (event.type === 'falseStart') return [t('say.falseStart', { name })];
    return [t('say.time', { name, time: realMilliseconds(event.reaction, audience.speed) })];
  }
  if (event.type === 'fault') return [t(`fault.${event.fault}`), t('say.lives', { lives: livesOf(state) })];
  if (event.type === 'end') return [title, line, t('say.score', { score: ledgerOf(state).total })];
  if (event.type !== 'gather') return [];
  const { role, lane } = state.Figure;
  const unusual = figuresOf(state).filter((figure) => role[figure] !== 'bandit' && role[figure] !== 'feinter');
  const places = unusual.map((figure) => t('say.figure', { role: roleName(role[figure]), lane: lane[figure] + 1 }));
  return [title, line, ...places];
}

/** Tells a screen reader a trick's rule, and each call as it comes. */
export function narrateTrick(trick: TrickReadout | undefined, before: TrickReadout | undefined) {
  if (trick?.isAnnounced && !before?.isAnnounced) announce(`${trick.heading}. ${t(`trick.${trick.trick}.rule`)}`);
  const [call, last] = [trick, before].map((readout) => readout?.sign && describeSign(readout.sign));
  if (call && call !== last) announce(call, true);
}

/** Tells a screen reader. Hits go unsaid while a wave lasts, so that speech never holds up the next cue. */
export function narrate(event: QuickDrawEvent, state: State, audience: Audience) {
  const cue = cueFor(event, state);
  const news = newsFor(event, state, audience).filter(Boolean);
  if (cue) announce(cue, true);
  if (news.length > 0) announce(news.join('. ').replace(/([.!?])\. /g, '$1 '));
}
