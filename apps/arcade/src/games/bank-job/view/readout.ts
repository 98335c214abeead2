// What the state means for the screen, with no drawing.
import type { PartyOptions, PartyResult } from '../../common/party/party.ts';
import { isEndUnconfirmed } from '../../party-view/ending.ts';
import type { Label } from '../../party-view/hud.tsx';
import { partyHeadline } from '../../party-view/results.tsx';
import type { Play } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import { tumblersOf, type Heist, type HeistEvent } from '../rules/heist.ts';
import type { BankJob } from '../rules/index.ts';
import { isCaught } from '../rules/judging.ts';
import type { Figures } from '../rules/result.ts';
import { CLOSE_CALL, COUNT_IN, GREED, TUMBLER, TUMBLERS } from '../rules/tuning.ts';

export type BankPlay = Play<PartyOptions, BankJob>;

export type Activity = 'innocent' | 'cracking' | 'frantic' | 'caught' | 'won' | 'lost';

/** Milliseconds for which a feint is called one. */
const FALSE_ALARM = 800;

/** It follows the button itself, so a robber lets go in the very frame that the player does. */
export function activityOf({ heist, result }: BankJob, seat: number): Activity {
  const { state, robbers, Button } = heist;
  const row = result()?.rows[seat];
  if (row) return row.place === 1 && (row.time > 0 || (robbers.length > 1 && row.work > 0)) ? 'won' : 'lost';
  if (isCaught(heist, robbers[seat])) return 'caught';
  if (!Button.isDown[robbers[seat]]) return 'innocent';
  return state.guard.phase === 'doze' ? 'cracking' : 'frantic';
}

/** Nobody is shown to be caught, or to have won or lost, on a guess. */
export function certainActivityOf(job: BankJob, seat: number, unconfirmed: readonly HeistEvent[]): Activity {
  if (isEndUnconfirmed(unconfirmed)) return activityOf({ ...job, result: () => undefined }, seat);
  const isUnconfirmed = unconfirmed.some((event) => event.type === 'caught' && event.seat === seat);
  return isUnconfirmed ? 'innocent' : activityOf(job, seat);
}

/** With the fraction of the one in hand. */
export const tumblersShown = ({ Safe, robbers }: Heist, seat: number) => Safe.work[robbers[seat]] / TUMBLER;

export function labelOf(heist: Heist, seat: number, activity: Activity): Pick<Label, 'text' | 'look'> {
  const { state, robbers, Robber } = heist;
  const margin = Robber.margin[robbers[seat]];
  if (activity === 'caught') {
    const wasClose = margin < 0 && margin > -CLOSE_CALL;
    return { look: 'bad', text: wasClose ? t('label.late', { time: -margin }) : t('label.caught') };
  }
  if (activity === 'innocent' && state.judged.phase === 'look' && margin > 0 && margin < CLOSE_CALL) {
    return { look: 'good', text: t('label.close', { time: margin }) };
  }
  if (activity === 'frantic' && state.guard.phase === 'stir') {
    return { look: 'good', text: t('label.greed', { greed: GREED }) };
  }
  return activity === 'cracking' && tumblersOf(heist, robbers[seat]) === TUMBLERS - 1 ? { text: t('label.last') } : {};
}

export function captionOf({ state: { guard, now, resume } }: Heist): string {
  if (guard.phase === 'stir') return t('dare', { greed: GREED });
  if (guard.phase !== 'doze') return t(`caption.${guard.phase}`);
  if (resume.left > 0 || now < COUNT_IN) return t('caption.resume');
  return t(guard.previous === 'stir' && now - guard.since < FALSE_ALARM ? 'caption.feint' : 'caption.doze');
}

export function headline(result: PartyResult<Figures>, play: BankPlay): string {
  if (result.rows.length > 1) return partyHeadline(result, play);
  return t(result.rows[0].time > 0 ? 'headline.open' : 'headline.shut');
}
