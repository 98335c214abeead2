import { Scene } from 'three';
import { expect, test } from 'vitest';
import { createCamera } from '../../../../stage/lens.ts';
import { createEffects } from '../../../../art/effects/effects.ts';
import { createPicker } from '../scene/picking.ts';
import { costumesNamed } from './costumes.ts';
import { createFigures } from './figures.ts';

const fallen = { key: 'figure 1', costume: 'redGoon', lane: 0, animation: 'fall' };
const bossIn = (lane) => ({ key: 'figure 2', costume: 'dolores', lane, animation: 'reel', isBoss: true });

test('one who has fallen makes way for the boss, and is back only in the next game', () => {
  const scene = new Scene();
  const figures = createFigures(
    scene,
    costumesNamed(['redGoon', 'dolores']),
    createEffects(scene),
    createPicker(createCamera()),
  );
  const onTheLeft = (bossLane, atOnce = false) => {
    figures.show([fallen, bossIn(bossLane)], atOnce);
    return figures.inLane(0)?.appearance.costume;
  };
  expect([onTheLeft(1), onTheLeft(0), onTheLeft(2), onTheLeft(1, true)]).toEqual([
    'redGoon',
    'dolores',
    undefined,
    'redGoon',
  ]);
});
