import { bust, photograph } from '../../../art/portrait.ts';
import { currentStage } from '../../../stage/stage.ts';
import type { Character } from '../../contract.ts';

const taken = new Map<Character, string>();

/** The URL of a character's mug shot, which is taken once. */
export function faceOf(character: Character): string {
  if (!taken.has(character)) taken.set(character, photograph(currentStage(), bust(character)));
  return taken.get(character)!;
}
