import { Scene } from 'three';
import { expect, test } from 'vitest';
import { createCamera } from '../../../stage/lens.ts';
import { createEffects } from './effects.ts';
import { createPicker } from './picking.ts';
import { createTroupe } from './troupe.ts';

const fallen = { key: 'figure 1', costume: 'redGoon', lane: 0, act: 'fall' };
const bossIn = (lane) => ({ key: 'figure 2', costume: 'dolores', lane, act: 'reel', isBoss: true });

test('one who has fallen makes way for the boss, and is back only in the next game', () => {
  const scene = new Scene();
  const troupe = createTroupe(scene, ['redGoon', 'dolores'], createEffects(scene), createPicker(createCamera()));
  const onTheLeft = (bossLane, atOnce = false) => {
    troupe.cast([fallen, bossIn(bossLane)], atOnce);
    return troupe.inLane(0)?.part.costume;
  };
  expect([onTheLeft(1), onTheLeft(0), onTheLeft(2), onTheLeft(1, true)]).toEqual([
    'redGoon',
    'dolores',
    undefined,
    'redGoon',
  ]);
});
