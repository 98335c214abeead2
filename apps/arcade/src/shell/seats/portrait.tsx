import { POSES } from '../../art/cast/poses.ts';
import { bust, photograph } from '../../art/portrait.ts';
import type { Character } from '../../games/contract.ts';
import { currentStage } from '../../stage/stage.ts';

const drawn = new Map<Character, string>();

/** A square picture of a character's hat, head and shoulders, on a transparent ground. Its parent sizes it, and names it. */
export function Portrait({ character }: { character: Character }) {
  if (!drawn.has(character)) drawn.set(character, photograph(currentStage(), bust(character, POSES.idle)));
  return <img class="portrait" src={drawn.get(character)} alt="" draggable={false} />;
}
