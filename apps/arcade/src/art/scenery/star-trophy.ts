import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { mirror, starPoints } from '../mesh/patterns.ts';

const METAL = { glow: 0.55, shade: 0.3 };

/** A sheriff's star with a ball on each tip, 1.2 m across and centred on the origin. */
export function goldStar(builder: Builder) {
  builder.extrude(PALETTE.ink, starPoints(5, 0.66, 0.34), 0.02, [0, 0, -0.01], { glow: 1 }); // outline
  const corners = starPoints(5, 0.56, 0.27);
  corners.forEach(([x, y], index) => {
    const next = corners[(index + 1) % corners.length];
    const facet = index % 2 ? '#ffe36a' : '#f5a623';
    mirror((side) =>
      builder.sheet(
        facet,
        [
          [x, y, 0],
          [next[0], next[1], 0],
          [0, 0, side * 0.2],
        ],
        METAL,
      ),
    );
    if (index % 2 === 0) builder.ball(PALETTE.gold, 0.08, [x, y, 0], { ...METAL, sides: 5 });
  });
}

/** The prize of a games night: the star on a stem, 1.6 m tall, with its grip at the origin. */
export function starTrophy(builder: Builder) {
  builder.cylinder(PALETTE.woodDark, [0.24, 0.3, 0.18], [0, -0.3, 0]);
  builder.cylinder(PALETTE.gold, [0.06, 0.12, 0.75], [0, 0.15, 0], { ...METAL, sides: 6 });
  builder.at({ position: [0, 0.72, 0] }, goldStar);
}
