import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mirror, points, times } from '../../../../../art/mesh/patterns.ts';
import { rails } from '../../../../../art/scenery/mining.ts';
import { lantern } from '../../../../../art/scenery/props.ts';
import { ALONG_X, ALONG_Z, ORIGIN } from '../../../../../stage/placement.ts';
import type { Landmark } from './landmark.ts';

const BOILER = { rotation: ALONG_X, sides: 10 };
const FUNNEL = points('0.35,0 0.35,0.9 0.85,1.7 0.7,2.1 0,2.1');
const COWCATCHER = points('0,0 -1.5,0 0,1.3');

function wheels(builder: Builder, axles: readonly number[], radius: number): void {
  for (const x of axles)
    builder.cylinder(PALETTE.red, [radius, radius, 2.4], [x, radius + 0.15, 0], { rotation: ALONG_Z, sides: 10 });
}

/** Heads for −x. */
export function locomotive(builder: Builder): void {
  builder.plank(PALETTE.iron, [8, 0.5, 2.1], [0, 1.2, 0]); // frame
  builder.cylinder(PALETTE.teal, [1.1, 1.1, 5], [-1.2, 2.5, 0], { ...BOILER, shade: 0 });
  times(3, (band) => builder.cylinder(PALETTE.gold, [1.15, 1.15, 0.2], [band * 1.7 - 3.6, 2.5, 0], BOILER));
  builder.lathe(PALETTE.iron, FUNNEL, [-2.8, 3.4, 0], { sides: 8 });
  builder.ball(PALETTE.gold, 0.6, [-0.6, 3.7, 0], { sides: 6 }); // steam dome
  builder.box(PALETTE.red, [2.6, 3.2, 2.5], [2.6, 3, 0]).box(PALETTE.iron, [3.3, 0.3, 3], [2.6, 4.7, 0]); // cab
  builder.plank(PALETTE.lamp, [1.3, 1, 2.56], [2.6, 3.6, 0], { glow: 1 }); // its windows
  builder.extrude(PALETTE.red, COWCATCHER, 2.2, [-3.9, 0.3, -1.1]);
  lantern(builder, [-3.9, 3.7, 0], 2);
  wheels(builder, [0.6, 2.8], 1);
  wheels(builder, [-3, -1.6], 0.55);
}

export function carriage(builder: Builder, colour: string, windows: string = PALETTE.lamp): void {
  builder.box(colour, [7.6, 2.9, 2.5], [0, 2.6, 0]).box(PALETTE.woodDark, [8.4, 0.4, 2.9], [0, 4.2, 0]);
  times(4, (_, along) => builder.plank(windows, [1, 1.1, 2.56], [(along - 0.5) * 5.4, 3, 0], { glow: 1 }));
  wheels(builder, [-2.6, 2.6], 0.55);
}

function wholeTrain(builder: Builder): void {
  locomotive(builder);
  times(5, (puff) =>
    builder.ball(PALETTE.cream, 0.7 + puff * 0.3, [puff * puff * 0.4 - 2.8, 6.2 + puff * 1.2, 0], {
      sides: 7,
      glow: 0.7,
    }),
  );
  [PALETTE.gold, PALETTE.rose].forEach((colour, index) =>
    builder.at({ position: [8.6 * (index + 1), 0, 0] }, () => carriage(builder, colour)),
  );
}

/** A train that stands beside the road. */
const train: Landmark = {
  radius: 18,
  draw({ large }) {
    large.at({ position: [0, 0.1, 10], scale: 1.3 }, () => {
      rails(large, 29);
      large.at({ position: [-8, 0, 0] }, wholeTrain);
    });
  },
};

/** The line crosses the road, and a train waits for the race to pass. */
const crossing: Landmark = {
  radius: 20,
  draw({ large, medium }, { wall }) {
    large.at({ position: [0, -0.12, 0], scale: 1.3 }, () => rails(large, (2 * (wall + 40)) / 1.3));
    large.at({ position: [wall + 9.5, 0, 0], scale: 1.3 }, wholeTrain);
    // A crossbuck on each side.
    mirror((side) =>
      medium.at({ position: [side * (wall + 1.2), 4.6, 9] }, () => {
        medium.plank(PALETTE.cream, [0.3, 6.6, 0.3], [0, -2.3, -0.2]);
        mirror((arm) =>
          medium.plank(arm > 0 ? PALETTE.red : PALETTE.cream, [3, 0.5, 0.1 + arm * 0.02], ORIGIN, {
            rotation: [0, 0, arm * 0.7],
            glow: 0.5,
          }),
        );
      }),
    );
  },
};

export const RAILWAY_LANDMARKS = { train, crossing };
