import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createKart } from '../../art/kart/kart.ts';
import type { Portrait } from '../../art/portrait.ts';

export function portrait(): Portrait {
  const kart = createKart({ body: 'mustang', paint: PALETTE.red, driver: 'sheriff' });
  kart.update({ steer: 0.6, glance: 0.2 }, 1000);
  kart.object.rotation.set(0, Math.PI + 0.7, 0.08);
  return { subject: kart.object, from: [0, 3.2, 7.4], to: [0.15, 1.3, 0] };
}
