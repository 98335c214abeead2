import { POSES } from '../../art/cast/poses.ts';
import { Builder } from '../../art/mesh/builder.ts';
import { bust, type Portrait } from '../../art/portrait.ts';
import { glassBottle } from '../../art/scenery/bottle.ts';

export function portrait(): Portrait {
  const picture = bust('dolores', { ...POSES.idle, look: [0, 0.15, 0.1] });
  const bottles = new Builder({ outline: 0.03 });
  bottles.at({ position: [0.85, 1.6, 1], rotation: [0, 0, -0.35], scale: 1.1 }, () => glassBottle(bottles, '#ffc33d'));
  bottles.at({ position: [-0.75, 1.5, 1], rotation: [0, 0, 0.4] }, () => glassBottle(bottles, '#3fc98a'));
  picture.subject.add(bottles.build());
  return picture;
}
