import { PALETTE } from '@sundown/assets/look/palette.ts';
import { mix } from '../../../../art/mesh/colour.ts';
import { times } from '../../../../art/mesh/patterns.ts';
import { random } from '../../../../art/mesh/random.ts';
import { desertFloor, patch, pebble } from '../../../../art/scenery/landscape.ts';
import { tuft } from '../../../../art/scenery/plants.ts';
import type { Layers, Place } from './place.ts';

export function dressGround({ flat, detail }: Layers, { soil }: Place) {
  desertFloor(flat, soil);
  times(44, (index) => {
    const colour = mix(soil, index % 3 ? PALETTE.dirt : PALETTE.cream, random(0.12, 0.3));
    patch(flat, [random(-14, 14), -0.045 + index * 0.001, random(-15, 6)], [random(1, 3), random(0.3, 0.8)], colour);
  });
  times(110, () => pebble(detail, [random(-12, 12), 0, random(-14, 6)], random(0.04, 0.11)));
  times(26, (index) => tuft(detail, [(index % 2 ? 1 : -1) * random(5.5, 12), 0, random(-14, 2)], random(0.6, 1)));
  for (const x of [-1.9, 2.1]) tuft(detail, [x, 0, 4.4], 0.6);
}
