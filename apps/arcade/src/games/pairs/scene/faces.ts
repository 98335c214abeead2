import type { CardFace } from '../../../art/cards/card-atlas.ts';
import { FACES, type Face } from '../rules/deck.ts';

/** Faces of a like colour or lean get unlike rosettes. */
const BACKDROPS: Record<Face, string> = {
  horseshoe: '#b5d0f5',
  star: '#52c2b8',
  cactus: '#ffcf5e',
  boot: '#8fdcc4',
  hat: '#ffd0b8',
  skull: '#e0574a',
  dynamite: '#ffdf8a',
  wheel: '#ffab7a',
  revolver: '#f59ab0',
  lantern: '#8f86dc',
  guitar: '#7cc4ff',
  locomotive: '#d9bdf2',
  rattlesnake: '#ff9d8a',
  stallion: '#b9dd7c',
  moneybag: '#5fb877',
  pickaxe: '#ffb347',
  campfire: '#6a86cf',
  key: '#b784d9',
};

export const CARD_FACES: CardFace[] = FACES.map((emblem) => ({ emblem, backdrop: BACKDROPS[emblem] }));
