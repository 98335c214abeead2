import { isWithin, runsOf, sliceAt, spanOf } from './course.ts';
import { forkSpot } from './forks.ts';
import { headingOf } from './geometry.ts';
import type { HazardKind, HazardPlan, TrackPlan } from './plan.ts';
import type { Course, Fork, Hazard, Member, Slice } from './track.ts';

/* A change to any of these numbers changes the driving of every track that has the hazard. */

const inFile = (count: number, spacing: number, halfLength: number, halfWidth: number): Member[] =>
  Array.from({ length: count }, (_, index) => ({
    behind: halfLength + index * spacing,
    aside: 0,
    halfLength,
    halfWidth,
  }));

const HERD_ASIDES = [0, -2.4, 2.2, 0.3, -2, 2.6, -0.4, -2.7, 1.9, 0.2, -2.2, 2.3];

/** Speeds are metres a second, and heights are those of the models. The train's first member is its locomotive. */
const KINDS: Record<HazardKind, { speed: number; height: number; members: readonly Member[] }> = {
  train: { speed: 20, height: 5.5, members: inFile(5, 8, 4, 1.6) },
  cattle: {
    speed: 10,
    height: 2.3,
    members: inFile(12, 1.1, 1.3, 0.6).map((cow, index) => ({ ...cow, aside: HERD_ASIDES[index] })),
  },
  carts: { speed: 11, height: 2.9, members: inFile(3, 3, 1.4, 1) },
  boulders: { speed: 13, height: 4, members: inFile(1, 0, 2, 2) },
};

/** How far a straight way runs on beyond the last wall that it crosses, if no other road is in the way. */
const RUN_OUT = { train: 60, cattle: 26 }; // m
/** A straight way keeps this far from a road that it does not cross. */
const BERTH = 4; // m
/** A train goes on over another road that is this near, this level with the last, and this square to the rails. */
const NEXT_CROSSING = { within: 200, grade: 0.05, skew: 0.65, tilt: 0.03 }; // m; slope; sine; slope
/** No hazard comes this near to the start line, from behind or from ahead. */
export const GRID_ROOM = 40; // m
/** How far carts and boulders run down the road, and how far outside its walls they start and end. */
export const RUN = { length: 96, outside: 4 }; // m
/** Their lanes, as shares of the road's half width, towards the side that they come from. */
const LANES = {
  carts: [[0.5, 0.5, 0, -0.5, -0.5]],
  boulders: [
    [0.5, 0, -0.55, -0.55, -0.55],
    [0.6, 0.6, 0.55, 0.1, -0.4],
    [0.3, -0.3, 0, 0.45, 0],
  ],
};
const FORK_CARTS = { period: 4000, lane: 0.45 }; // ms; share of the lane's half width

type Way = Pick<Hazard, 'line' | 'fork' | 'length' | 'routes' | 'zones'>;

/** `reaches` is how far along the way a pass is at the time `at`. */
function schedule(kind: HazardKind, way: Way, side: number, period: number, at: number, reaches: number): Hazard {
  const speed = KINDS[kind].speed / 1000;
  const members = KINDS[kind].members.map((member) => ({ ...member, aside: member.aside * side }));
  const tail = members.at(-1)!.behind + members.at(-1)!.halfLength;
  return { kind, ...way, members, tail, height: KINDS[kind].height, speed, period, departs: at - reaches / speed };
}

/** Each stretch of road that a straight line through `origin` touches, in the order that the line reaches them. */
function findMeetings(course: Course, origin: Slice, forwardX: number, forwardZ: number, halfWidth: number) {
  const along = ({ x, z }: Slice) => (x - origin.x) * forwardX + (z - origin.z) * forwardZ;
  const aside = ({ x, z }: Slice) => (z - origin.z) * forwardX - (x - origin.x) * forwardZ;
  const skew = (slice: Slice) => Math.abs(slice.forwardX * forwardX + slice.forwardZ * forwardZ);
  const touches = (slice: Slice) => Math.abs(aside(slice)) < halfWidth + BERTH + slice.wall * skew(slice);
  return runsOf(course.slices, touches)
    .map((run) => {
      const middle = run.reduce((best, slice) => (Math.abs(aside(slice)) < Math.abs(aside(best)) ? slice : best));
      const isSquare = skew(middle) < NEXT_CROSSING.skew && aside(run[0]) * aside(run.at(-1)!) < 0;
      const reach = middle.wall / Math.sqrt(1 - skew(middle) * skew(middle));
      return {
        ...spanOf(run),
        middle,
        isSquare,
        along: along(middle),
        enters: isSquare ? along(middle) - reach : Math.min(...run.map((slice) => along(slice) - slice.wall)),
        leaves: isSquare ? along(middle) + reach : Math.max(...run.map((slice) => along(slice) + slice.wall)),
      };
    })
    .sort((one, other) => one.along - other.along);
}

type Meeting = ReturnType<typeof findMeetings>[number];

function canGoOn({ length }: Course, { jumps }: TrackPlan, last: Meeting, next: Meeting): boolean {
  const apart = Math.abs(next.along - last.along);
  return (
    next.isSquare &&
    apart < NEXT_CROSSING.within &&
    Math.abs(next.middle.y - last.middle.y) <= NEXT_CROSSING.grade * apart &&
    Math.abs(next.middle.tilt) < NEXT_CROSSING.tilt &&
    next.from > GRID_ROOM &&
    next.to < length - GRID_ROOM &&
    !jumps.some(({ from, to, gap = 0 }) => next.to > from && next.from < to + gap + GRID_ROOM)
  );
}

function wayAcross(course: Course, plan: TrackPlan, kind: keyof typeof RUN_OUT, origin: Slice, side: number): Way {
  const [forwardX, forwardZ] = [side * origin.forwardZ, -side * origin.forwardX];
  const halfWidth = Math.max(...KINDS[kind].members.map((member) => Math.abs(member.aside) + member.halfWidth));
  const meetings = findMeetings(course, origin, forwardX, forwardZ, halfWidth);
  const own = meetings.findIndex((meeting) => isWithin(meeting, origin.distance));
  const goesOn = (from: number, to: number) =>
    kind === 'train' && to in meetings && canGoOn(course, plan, meetings[from], meetings[to]);
  let [first, last] = [own, own];
  while (goesOn(first, first - 1)) first--;
  while (goesOn(last, last + 1)) last++;

  const crossed = meetings.slice(first, last + 1);
  const start = Math.max(
    crossed[0].enters - RUN_OUT[kind],
    ...meetings.slice(0, first).map(({ leaves }) => leaves + BERTH),
  );
  const end = Math.min(
    crossed.at(-1)!.leaves + RUN_OUT[kind],
    ...meetings.slice(last + 1).map(({ enters }) => enters - BERTH),
  );
  const levels = crossed.flatMap(({ enters, leaves, middle: { y } }) =>
    [enters, leaves].map((along) => ({ along: along - start, y })),
  );
  const [x, z] = [origin.x + forwardX * start, origin.z + forwardZ * start];
  return {
    line: { x, y: levels[0].y, z, heading: headingOf(forwardX, forwardZ), forwardX, forwardZ, levels },
    fork: undefined,
    length: end - start,
    routes: [[0, 0]],
    zones: crossed.map(({ from, to, middle, enters, leaves }) => ({
      from,
      to,
      distance: middle.distance,
      enters: enters - start,
      leaves: leaves - start,
    })),
  };
}

function wayDown(course: Course, kind: keyof typeof LANES, { distance, wall }: Slice, side: number): Way {
  const from = distance - RUN.length;
  const route = (lanes: readonly number[]) => [
    side * (wall + RUN.outside),
    ...lanes.map(
      (lane, index) =>
        side * lane * sliceAt(course, distance - (RUN.length * (index + 1)) / (lanes.length + 1)).halfWidth,
    ),
    -side * (sliceAt(course, from).wall + RUN.outside),
  ];
  return {
    line: undefined,
    fork: undefined,
    length: RUN.length,
    routes: LANES[kind].map(route),
    zones: [{ from, to: distance, distance, enters: 0, leaves: RUN.length }],
  };
}

export function layHazard(course: Course, plan: TrackPlan, { kind, distance, side, period, delay }: HazardPlan) {
  const origin = sliceAt(course, distance);
  const way =
    kind === 'train' || kind === 'cattle'
      ? wayAcross(course, plan, kind, origin, side)
      : wayDown(course, kind, origin, side);
  const { enters } = way.zones.find((zone) => isWithin(zone, origin.distance))!;
  return schedule(kind, way, side, 1000 * period, 1000 * delay, enters);
}

/** Carts come in and go out on the side away from the road, and take each half of the lane in turn. */
export function layForkCarts(fork: Fork, index: number): Hazard {
  const { start, end, apart, roadSide, halfWidth } = fork;
  const length = apart.to - apart.from;
  const [top, bottom] = [forkSpot(fork, apart.to), forkSpot(fork, apart.from)];
  const [forwardX, forwardZ] = [-fork.forwardX, -fork.forwardZ];
  const [outside, lane] = [roadSide * (halfWidth + RUN.outside), roadSide * halfWidth * FORK_CARTS.lane];
  const levels = [
    { along: 0, y: top.y },
    { along: length, y: bottom.y },
  ];
  const way = {
    line: { ...top, heading: headingOf(forwardX, forwardZ), forwardX, forwardZ, levels },
    fork: index,
    length,
    routes: [lane, -lane].map((each) => [outside, each, each, each, outside]),
    zones: [{ from: start.distance, to: end.distance, distance: end.distance, enters: 0, leaves: length }],
  };
  return schedule('carts', way, roadSide, FORK_CARTS.period, 0, 0);
}
