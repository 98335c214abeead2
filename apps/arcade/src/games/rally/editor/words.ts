import { createCatalogue } from '../../../messages/catalogue.ts';
import type { Design } from '../custom/fields.ts';
import type { Fault } from '../tracks/check/fault.ts';
import { LAP_LENGTH, SHORTEST_PERIOD } from '../tracks/limits.ts';
import { entryOf, middleOf, type Part, stretchOf } from './model/parts.ts';
import { thingOf } from './model/things.ts';
import english from './words.en.json' with { type: 'json' };

export const t = createCatalogue(english);

/** `Corner 3`, or `Train at 60 m`. */
export function nameOfPart(design: Design, part: Part): string {
  if (part.list === 'corners') return t('part.corner', { number: part.index + 1 });
  const entry = entryOf(design, part);
  const thing =
    part.list === 'landmarks' ? t.phrase({ id: `landmark.${entry.kind}` }) : t(`thing.${thingOf(part.list, entry)}`);
  return t('part.placed', { thing, distance: Math.round(middleOf(stretchOf(entry))) });
}

/** What is wrong, and what mends it. */
export function adviceFor(design: Design, { id, list = 'corners', index = 0 }: Fault): string {
  const period = list === 'hazards' ? SHORTEST_PERIOD[design.hazards[index].kind] : 0;
  return t.phrase({ id: `fault.${id}`, values: { list, period, min: LAP_LENGTH.min, max: LAP_LENGTH.max } });
}
