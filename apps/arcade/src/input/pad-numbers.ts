// A browser gives a pad any free index, so one that comes back is known by its model, and by where it last was.
import * as v from 'valibot';
import type { PadController } from './controller.ts';

const STORED_AS = 'sundown-pads';
const Known = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ model: v.string(), number: v.number(), index: v.number() })),
);

/** The tab keeps these over a reload. If it may not, pads of one model are numbered as they appear. */
function read() {
  try {
    return v.parse(Known, sessionStorage.getItem(STORED_AS));
  } catch {
    return [];
  }
}

function write(known: v.InferOutput<typeof Known>) {
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(known));
  } catch {
    // See `read`.
  }
}

type Listed = Pick<Gamepad, 'id' | 'index'>;

/** Returns the function that is told of the pads whenever they change, and gives each one's controller. */
export function createPadNumbers() {
  /** Of those that are away, the last to go comes first. */
  let known = read();
  let present: typeof known = [];

  return (pads: readonly Listed[]): PadController[] => {
    const isAt = (pad: Listed) => (entry: (typeof known)[number]) =>
      entry.index === pad.index && entry.model === pad.id;
    const gone = present.filter((entry) => !pads.some((pad) => isAt(pad)(entry)));
    known = [...new Set([...gone, ...known])];
    const placed = pads.map((pad) => present.find(isAt(pad)) ?? known.find(isAt(pad)));
    present = pads.map(({ id: model, index }, place) => {
      const alike = known.filter((entry) => entry.model === model);
      const entry = placed[place] ?? alike.find((other) => !placed.includes(other));
      placed[place] = Object.assign(entry ?? { model, number: alike.length }, { index });
      if (!entry) known.push(placed[place]);
      return placed[place];
    });
    write(known);
    return present.map(({ model, number }) => ({ kind: 'pad', model, number }));
  };
}
