import { signal } from '@preact/signals';
import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { formatList } from '../../../../messages/format.ts';
import { t } from '../../messages/play.ts';
import type { Cause, RallyEvent } from '../../rules/world/events.ts';
import { isRacing } from '../../rules/world/readouts.ts';
import type { RaceFrame, RallyPlay } from '../../view/common/race-frame.ts';
import { announceTo } from './announce-to.ts';

const STAYS = 2200; // real ms
const MOST_LINES = 2;

// prettier-ignore
const ICONS: Record<Cause, EmblemName> = {
  lasso: 'lasso', dynamite: 'dynamite', star: 'star', train: 'locomotive', cattle: 'skull', carts: 'wheel', boulders: 'pickaxe',
};

type Hit = Extract<RallyEvent, { type: 'hit' }>;

interface Line {
  /** Hits of one kind share a line, as when a blast catches three. */
  key: string;
  others: number[];
  text: string;
  icon: EmblemName;
  isGood: boolean;
  until: number;
}

/** What a hit is to one of its two karts. */
function kindOf(hit: Hit, kart: number) {
  if (hit.by === hit.kart) return hit.isBlocked ? 'saved' : 'alone';
  if (hit.by === kart) return hit.isBlocked ? 'foiled' : 'dealt';
  return hit.isBlocked ? 'blocked' : 'taken';
}

/** Who has just hit a seat's kart, whom it has hit, and with what. */
export function createHits(play: RallyPlay, seat: number) {
  const lines = signal<readonly Line[]>([]);
  let now = 0;

  function add(hit: Hit, kart: number) {
    const { cause, isBlocked } = hit;
    const kind = kindOf(hit, kart);
    const key = `${kind} ${cause}`;
    const other = play.simulation.race.Kart.seat[hit.by === kart ? hit.kart : hit.by];
    const before = lines.value.find((line) => line.key === key);
    const others = [...new Set(before?.others).add(other)];
    const text = t(`hit.${kind}`, { cause, names: formatList(others.map((one) => play.nameOf(one))) });
    const isGood = kind === 'dealt' || kind === 'blocked' || kind === 'saved';
    const line = { key, others, text, icon: ICONS[isBlocked ? 'star' : cause], isGood, until: now + STAYS };
    lines.value = [...lines.value.filter((kept) => kept !== before), line].slice(-MOST_LINES);
  }

  function update({ race, events }: RaceFrame, kart: number, elapsed: number) {
    now += elapsed;
    if (lines.value[0]?.until <= now) lines.value = lines.value.filter(({ until }) => until > now);
    const before = lines.value;
    for (const event of events) {
      if (event.type === 'hit' && (event.kart === kart || event.by === kart) && isRacing(race, kart)) add(event, kart);
    }
    if (lines.value === before) return;
    for (const { text } of lines.value) if (!before.some((line) => line.text === text)) announceTo(play, seat, text);
  }

  return { lines, update };
}
