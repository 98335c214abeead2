import { useLayoutEffect, useState } from 'preact/hooks';
import { POSES } from '../../art/cast/poses.ts';
import { bust, photograph } from '../../art/portrait.ts';
import type { Character } from '../../games/contract.ts';
import { currentStage } from '../../stage/stage.ts';

const drawn = new Map<Character, string>();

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
      if (!drawn.has(character)) drawn.set(character, photograph(currentStage(), bust(character, POSES.idle)));
      setLastDrawn(character);
    });
    return () => clearTimeout(timer);
  }, [character]);
  return url ? <img class="portrait" src={url} alt="" draggable={false} /> : <span class="portrait" />;
}
