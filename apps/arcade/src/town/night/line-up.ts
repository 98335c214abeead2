import { Group } from 'three';
import { POSES } from '../../art/cast/poses.ts';
import type { Effects } from '../../art/effects/effects.ts';
import { MOST_SEATS } from '../../games/contract.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import type { Entrance, Figure, PlaySound } from './figures.ts';
import { createPerformer, type Mark, type Performer } from './performer.ts';

/** Metres: where the line stands, and from one to the next. */
export const LINE = { z: 3, spacing: 2.55 };
/** A leaver is gone this far to the side. */
const OFFSTAGE = 17;
/** Whoever walks in starts here, in front of the line so as not to walk through it. */
const WINGS = { x: 14, z: LINE.z + 4 };

export interface Member {
  figure: Figure;
  performer: Performer;
}

export const spotInLine = (seat: number, count: number) => ({ x: (seat - (count - 1) / 2) * LINE.spacing, z: LINE.z });

/** Keeps a performer for each figure, as they come, change and go. */
export function createLineUp(effects: Effects, play: PlaySound) {
  const object = new Group();
  let members: Member[] = [];
  const leavers = new Map<Performer, Mark>();

  function arrive(figure: Figure, seat: number, count: number, entrance?: Entrance): Performer {
    const start = entrance === 'walk' ? WINGS : spotInLine(seat, count);
    const performer = createPerformer(figure.character, { ...start, pose: POSES.idle });
    object.add(performer.object);
    if (!entrance) return performer;
    if (entrance === 'drop') performer.dropIn();
    play('join', { rate: 2 ** ([0, 2, 4, 5, 7, 9][seat] / 12) });
    return performer;
  }

  function change({ performer }: Member, { character }: Figure) {
    performer.become(character);
    if (!prefersReducedMotion())
      for (const rise of [0, 1.3]) effects.poof(performer.feet.clone().setY(performer.feet.y + rise));
    play('throw');
  }

  return {
    object,
    members: () => members,
    /** With no `entrance`, newcomers are simply there. */
    show(figures: readonly Figure[], entrance?: Entrance) {
      for (const { figure, performer } of members) {
        if (figures.some(({ id }) => id === figure.id)) continue;
        leavers.set(performer, { x: performer.feet.x < 0 ? -OFFSTAGE : OFFSTAGE, z: LINE.z - 2, pose: POSES.idle });
      }
      members = figures.map((figure, seat) => {
        const known = members.find((member) => member.figure.id === figure.id);
        if (known && known.figure.character !== figure.character) change(known, figure);
        return { figure, performer: known?.performer ?? arrive(figure, seat, figures.length, entrance) };
      });
    },
    /** `marks` and `heights` are by seat. */
    update(marks: readonly Mark[], heights: readonly number[], elapsed: number) {
      members.forEach(({ performer }, seat) => {
        if (!performer.update(marks[seat], heights[seat], elapsed)) return;
        if (!prefersReducedMotion()) effects.thud(performer.feet);
        play('land');
        performer.hop();
      });
      for (const [performer, exit] of leavers) {
        // Out of the line first, so as not to walk through it.
        const isClear = performer.feet.z < exit.z + 0.2;
        performer.update(
          isClear || prefersReducedMotion() ? exit : { ...exit, x: performer.feet.x, z: exit.z - 1 },
          0,
          elapsed,
        );
        // No more are drawn than a full line, which keeps the budget.
        if (Math.abs(performer.feet.x) < OFFSTAGE - 0.1 && members.length + leavers.size <= MOST_SEATS) continue;
        performer.dispose();
        leavers.delete(performer);
      }
    },
    castShadows(isCast: boolean) {
      for (const performer of [...members.map((member) => member.performer), ...leavers.keys()])
        performer.castShadow(isCast);
    },
  };
}
