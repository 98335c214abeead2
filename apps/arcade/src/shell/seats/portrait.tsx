import { useLayoutEffect, useState } from 'preact/hooks';
import { POSES } from '../../art/cast/poses.ts';
import { bust, photograph } from '../../art/portrait.ts';
import type { Character } from '../../games/contract.ts';
import { toVector } from '../../stage/placement.ts';
import { currentStage } from '../../stage/stage.ts';

const drawn = new Map<Character, string>();

/** Closer than a poster's bust, so that a face can be told in a small card. */
function draw(character: Character) {
  const { subject, from, to } = bust(character, POSES.idle);
  return photograph(currentStage(), {
    subject,
    from: toVector(from).lerp(toVector(to), 0.2),
    to: toVector(to).add(toVector([0, 0.2, 0])),
  });
}

/**
 * A square picture of a character's hat, head and shoulders, on a transparent ground. Its parent sizes it, and names it.
 * Each is drawn in a task of its own, so that a row of them keeps no press waiting.
 */
export function Portrait({ character }: { character: Character }) {
  const [, setLastDrawn] = useState<Character>();
  const url = drawn.get(character);
  useLayoutEffect(() => {
    if (url) return undefined;
    const timer = setTimeout(() => {
      if (!drawn.get(character)) drawn.set(character, draw(character));
      setLastDrawn(character);
    });
    return () => clearTimeout(timer);
  }, [character]);
  return url ? <img class="portrait" src={url} alt="" draggable={false} /> : <span class="portrait" />;
}
