import { PALETTE } from '@sundown/assets/look/palette.ts';
import { lerp } from '@sundown/core';
import { createKart, type KartOptions } from '../../../art/kart/kart.ts';
import type { Portrait } from '../../../art/portrait.ts';
import { Tile } from '../../setup-view/choice-art.tsx';
import { photoOf, type Photo } from '../../setup-view/photo.ts';
import type { KartKey } from '../rules/world/options.ts';
import { KARTS } from '../rules/world/tuning.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { liveryOf } from '../view/karts/liveries.ts';
import { lettersOf } from '../../../ui/letters.ts';
import { t } from './words.ts';

const FIGURES = ['topSpeed', 'acceleration', 'agility', 'mass'] as const;
/** How full the bar of the kart with the least of something is. The one with the most fills it. */
const SHORTEST_BAR = 1 / 3;

function barOf(kart: KartKey, figure: (typeof FIGURES)[number]) {
  const all = Object.values(KARTS).map((spec) => spec[figure]);
  const [least, most] = [Math.min(...all), Math.max(...all)];
  return lerp(SHORTEST_BAR, 1, (KARTS[kart][figure] - least) / (most - least));
}

const photos = new Map<string, Photo>();

function photoUrl(options: KartOptions) {
  const key = JSON.stringify(options);
  const portrait = (): Portrait => ({
    subject: createKart(options).object.rotateY(Math.PI + 0.8),
    from: [0, 3, 8.6],
    to: [0.1, 1.25, 0],
  });
  if (!photos.has(key)) photos.set(key, photoOf(portrait));
  return photos.get(key)!();
}

/** A kart with a seat's driver and paint, and bars that compare it with the others. */
export function KartArt({ kart, play, seat }: { kart: KartKey; play: RallyPlay; seat: number }) {
  return (
    <Tile tint={PALETTE.plum}>
      <img src={photoUrl({ body: kart, driver: play.seats[seat].character, ...liveryOf(play, seat) })} alt="" />
      <span class="kart-bars" style={lettersOf(FIGURES.map((figure) => t(figure)).join(' '))}>
        {FIGURES.map((figure) => (
          <span key={figure} style={{ '--share': barOf(kart, figure) }}>
            {t(figure)}
          </span>
        ))}
      </span>
    </Tile>
  );
}
