import { signal } from '@preact/signals';
import { playSound } from '../../../../audio/audio.ts';
import { isOnBeat } from '../../../../stage/beat.ts';
import { publish } from '../../../../ui/publish.ts';
import { t } from '../../messages/play.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import { isRacing } from '../../rules/world/readouts.ts';
import type { RallyPlay } from '../../view/common/race-frame.ts';
import { DANGERS, type Threat, threatTo } from './threats.ts';
import { announceTo } from './announce-to.ts';

/* Milliseconds. */
const LOOKS_EVERY = 48;
/** A warning outlasts its threat, so that it can't flicker. */
const LINGERS = 600;
/** After a warning has sounded, only a worse one does for this long. */
const QUIET = 4000;
/** No warning comes earlier in a race, since everybody is close at the start. */
const FROM = 3000;
/** Metres aside: a rival counts as on one side from `enters` on, until it is back within `leaves`. */
const ASIDE = { enters: 1.8, leaves: 0.8 };

const SIDES = ['left', 'middle', 'right'];
const CALLS = {
  passing: { name: 'peek', rate: 0.8 },
  aiming: { name: 'warning', rate: 1.3 },
  incoming: { name: 'warning', rate: 1.8 },
} as const;

/** Warns a seat of what comes from behind, by sight and sound. */
export function createRearGuard(play: RallyPlay, seat: number) {
  /** Its `side` is that of the picture: −1, 0 or 1. */
  const warning = signal<(Threat & { name: string; side: number }) | undefined>(undefined);
  let threat: Threat | undefined;
  let [now, seenAt, side] = [0, 0, 0];
  let called = { rank: -1, at: 0 };

  const rankOf = (one: Threat | undefined) => (one ? DANGERS.indexOf(one.danger) : -1);

  function call({ danger, item }: Threat, name: string) {
    called = { rank: DANGERS.indexOf(danger), at: now };
    if (play.watching || !play.shown.includes(seat)) return;
    playSound(CALLS[danger].name, { rate: CALLS[danger].rate, volume: 0.7, pan: 0.8 * side });
    const words = { name, item: item ? t(`item.${item}`) : '', side: t('behind.side', { side: SIDES[side + 1] }) };
    announceTo(play, seat, t(`behind.${danger}`, words), danger === 'incoming');
  }

  function update(race: RaceWorld, kart: number, elapsed: number, looksBack: boolean) {
    if (!isOnBeat(LOOKS_EVERY, (now += elapsed), elapsed)) return;
    const isOpen = race.state.time > FROM && isRacing(race, kart);
    const found = isOpen ? threatTo(race, kart) : undefined;
    const isSame = found?.by === threat?.by;
    const isWorse = rankOf(found) > rankOf(threat);
    if (isWorse || (isSame && rankOf(found) === rankOf(threat)) || now - seenAt > LINGERS || !isOpen)
      [threat, seenAt] = [found, now];
    if (!threat) return void (warning.value = undefined);
    const aside = race.Ground[threat.by].offset - race.Ground[kart].offset;
    if (!warning.value || aside * side < ASIDE.leaves) side = Math.abs(aside) > ASIDE.enters ? Math.sign(aside) : 0;
    const name = play.nameOf(race.Kart.seat[threat.by]);
    if (isWorse && (rankOf(threat) > called.rank || now - called.at > QUIET)) call(threat, name);
    publish(warning, { ...threat, name, side: looksBack ? -side : side });
  }

  return { warning, update };
}
