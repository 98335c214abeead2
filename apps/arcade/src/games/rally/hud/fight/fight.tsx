import { Icon } from '@sundown/assets/look/icon.tsx';
import { kartOf } from '../../rules/world/readouts.ts';
import type { RaceFrame, RallyPlay } from '../../view/common/race-frame.ts';
import { createHits } from './hits.ts';
import { createRearGuard } from './rear-guard.ts';
import './fight.css';

/** What one seat is told of its fight: who hit whom, and who is coming. */
export function createFight(play: RallyPlay, seat: number) {
  const hits = createHits(play, seat);
  const rearGuard = createRearGuard(play, seat);
  return {
    lines: hits.lines,
    warning: rearGuard.warning,
    /** `elapsed` is real time. */
    update(frame: RaceFrame, elapsed: number, looksBack: boolean) {
      const kart = kartOf(frame.race, seat);
      hits.update(frame, kart, elapsed);
      rearGuard.update(frame.race, kart, elapsed, looksBack);
    },
    Hits: () =>
      hits.lines.value.map(({ key, text, icon, isGood }) => (
        <p key={key} class={`hit ${isGood ? 'good' : ''}`} aria-hidden="true">
          <Icon name={icon} />
          <b>{text}</b>
        </p>
      )),
    Behind(this: void) {
      if (!rearGuard.warning.value) return null;
      const { danger, item, name, side } = rearGuard.warning.value;
      return (
        <p key={side} class={`from-behind ${danger}`} style={{ '--side': side }} aria-hidden="true">
          {item && <Icon name={item} />}
          <bdi>{name}</bdi>
        </p>
      );
    },
  };
}

export type Fight = ReturnType<typeof createFight>;
