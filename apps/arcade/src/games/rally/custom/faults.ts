import { createCatalogue } from '../../../messages/catalogue.ts';
import { excerpt, Refusal } from '../../refusal.ts';
import type { Fault, List } from '../tracks/check/fault.ts';
import { LAP_LENGTH, MOST, RANGES, type Range } from '../tracks/limits.ts';
import english from './faults.en.json' with { type: 'json' };

const t = createCatalogue(english);

const rangesOf = (list?: List): Record<string, Range | undefined> => RANGES[list ?? 'track'];

/** What is wrong and where, for whoever was given a track and has no map of it: `Corner 3: …`. */
function describeFault({ id, list, index, field = '' }: Fault): string {
  const { min, max } = (id.startsWith('lap-') ? undefined : rangesOf(list)[field]) ?? LAP_LENGTH;
  const values = { list: list ?? '', field: excerpt(field || (list ?? 'look')), min, max, most: list ? MOST[list] : 0 };
  const fault = t(`fault.${id}`, values);
  return list && index !== undefined ? t(`at.${list}`, { number: index + 1, fault }) : fault;
}

/** Refuses a plan for the first of its faults, if it has any. */
export function refuseFaults([first]: readonly Fault[]) {
  if (first) throw new Refusal('track.faulty', { id: first.id, fault: describeFault(first) });
}
