import { POSES } from '../../art/cast/poses.ts';
import { Builder } from '../../art/mesh/builder.ts';
import { bust, type Portrait } from '../../art/portrait.ts';
import { dynamite } from '../../art/scenery/dynamite.ts';

export function portrait(): Portrait {
  const picture = bust('gus', { mood: 'scared', arms: POSES.handsUp.arms, look: [0, 0.25, 0.1] });
  const stick = new Builder({ outline: 0.03 });
  stick.at({ position: [0.75, 1.75, 1.1], rotation: [0, 0, -0.3], scale: 1.15 }, dynamite);
  picture.subject.add(stick.build());
  return picture;
}
