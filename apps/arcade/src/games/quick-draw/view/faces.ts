import { bust } from '../../../art/portrait.ts';
import { CHARACTERS, type Character } from '../../contract.ts';
import { photoOf } from '../../setup-view/photo.ts';

const MUG_SHOTS = new Map(CHARACTERS.map((character) => [character, photoOf(() => bust(character))]));

/** The URL of a character's mug shot, which is taken once. */
export const faceOf = (character: Character) => MUG_SHOTS.get(character)!();
