// What a player times a press by: the sweeping sights, the closing ring, and the fuse.
import { lerp } from '@sundown/core';
import type { Vector3 } from 'three';
import { seatStyle } from '../../../ui/seat-badge.tsx';
import { t } from '../messages/play.ts';
import type { Sight } from '../rules/sight.ts';
import { FLARE, FUSE } from '../rules/tuning.ts';
import type { Ring } from '../view/ring.ts';
import { CATCH_POINT, OVER_THE_FIRE } from '../view/stick.ts';

/** A point of the page, and the CSS pixels that a metre covers there. */
export interface Pin {
  x: number;
  y: number;
  metre: number;
}

export interface MarksProps {
  sight: Sight;
  ring: Ring;
  pin: (point: Vector3) => Pin;
  /** Whether someone at this screen is out, and so has the fire to aim at. */
  isStoking: boolean;
}

/** Metres, and metres a second. The ring closes at one speed whatever the throw, so that it can be learnt. */
const RING = { radius: 0.6, speed: 2.4 };
/** Metres that the sights swing to either side of a rival. */
const SWING = 1.3;

/** A light line on a dark one, which shows against anything. */
const Inked = ({ path, look = '' }: { path: string; look?: string }) => (
  <g class={look}>
    <path class="ink" d={path} />
    <path d={path} />
  </g>
);

const circle = ({ x, y }: Pin, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** `share` of the way to the next rival, up to a half. The sights cross a figure at one speed, and hurry over any gap. */
function sweep(from: Pin, to: Pin, share: number): Pin {
  const steady = Math.min((2 * SWING * from.metre) / Math.hypot(to.x - from.x, to.y - from.y), 1);
  const along = share * lerp(steady, 1, (2 * share) ** 3);
  return { ...from, x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) };
}

function Sights({ sight: { hold }, ring, pin }: MarksProps) {
  if (!hold?.aim) return null;
  const { along, rivals, target, isBullseye } = hold.aim;
  const centreOf = (seat: number) => pin(ring.pointOf(seat, ...CATCH_POINT));
  // Someone alone lobs it over the fire and back.
  const centre = target === hold.seat ? pin(OVER_THE_FIRE) : centreOf(target);
  const index = rivals.indexOf(target);
  const off = along - index - 0.5;
  const neighbour = rivals[index + Math.sign(off)] as number | undefined;
  const next = neighbour === undefined ? undefined : centreOf(neighbour);
  const at = sweep(
    centre,
    next ?? { ...centre, x: centre.x + Math.sign(off) * 2 * SWING * centre.metre },
    Math.abs(off),
  );
  const from = centreOf(hold.seat);
  const size = centre.metre * (isBullseye ? 0.72 : 0.5);
  const [inner, outer] = [0.55 * size, 0.9 * size];
  const hairs = [-1, 1].map(
    (side) => `M${at.x + side * inner} ${at.y}h${side * outer}M${at.x} ${at.y + side * inner}v${side * outer}`,
  );
  return (
    <g class={`sights ${isBullseye ? 'now' : ''}`} style={seatStyle(hold.seat)}>
      <Inked look="dotted" path={`M${from.x} ${from.y}L${at.x} ${at.y}`} />
      <Inked look="goal" path={circle(centre, 0.2 * centre.metre)} />
      <Inked path={circle(at, size) + hairs.join('')} />
    </g>
  );
}

function ClosingRing({ at, left, window, look }: { at: Pin; left: number; window: number; look: string }) {
  const closing = Math.max(RING.radius + (RING.speed * left) / 1000, 0.1);
  return (
    <g class={`${look} ${Math.abs(left) <= window ? 'now' : ''}`}>
      <Inked look="goal" path={circle(at, RING.radius * at.metre)} />
      <Inked path={circle(at, closing * at.metre)} />
    </g>
  );
}

function Rings({ sight: { flight }, ring, pin, isStoking }: MarksProps) {
  if (!flight) return null;
  const crossesIn = (flight.landsIn - flight.age) / 2;
  const fire = pin(OVER_THE_FIRE);
  return (
    <g style={seatStyle(flight.to)}>
      {isStoking && crossesIn > -FLARE.window && (
        <ClosingRing
          look="flare-ring"
          at={{ ...fire, metre: 0.6 * fire.metre }}
          left={crossesIn}
          window={FLARE.window}
        />
      )}
      {!flight.isWhiffed && flight.landsIn > -flight.window && (
        <ClosingRing
          look="catch-ring"
          at={pin(ring.pointOf(flight.to, ...CATCH_POINT))}
          left={flight.landsIn}
          window={flight.window}
        />
      )}
    </g>
  );
}

function Fuse({ left, stopped, isSuddenDeath }: NonNullable<Sight['fuse']>) {
  const isLast = left <= FUSE.lastSpark;
  return (
    <div
      class={`fuse panel ${stopped ? 'stopped' : ''} ${isLast || isSuddenDeath ? 'last' : ''}`}
      style={`--left-over: ${left / FUSE.duration}; --stop: ${stopped / FUSE.grace}`}
    >
      <i class="stick" />
      <i class="cord" />
      <b>{t(isLast ? 'fuse.last' : stopped ? 'fuse.stopped' : isSuddenDeath ? 'fuse.sudden' : 'fuse')}</b>
    </div>
  );
}

export const Marks = (props: MarksProps) => (
  <div class="dynamite-marks" aria-hidden="true">
    <svg>
      <Sights {...props} />
      <Rings {...props} />
    </svg>
    {props.sight.fuse && <Fuse {...props.sight.fuse} />}
  </div>
);
