// The numbers that can be set on each kind of part.
import type { Design } from '../../custom/fields.ts';
import { SPANS } from '../../tracks/check/spans.ts';
import { RANGES, type Range } from '../../tracks/limits.ts';
import { moveCorner, setRadius } from '../model/corners.ts';
import { entryOf, middleOf, type Part, stretchOf } from '../model/parts.ts';
import { centredAt, endOf, movePlaced, setFields, spansRoad } from '../model/placed.ts';
import { largestRadius, roadOf } from '../model/road.ts';
import { t } from '../words.ts';
import type { Setting } from './slider.tsx';

type Field = 'y' | 'width' | 'shoulder' | 'bank' | 'left' | 'right' | 'height' | 'gap' | 'period' | 'delay' | 'offset';

const FIELDS: Partial<Record<Part['list'], Field[]>> = {
  corners: ['y', 'bank', 'width', 'shoulder'],
  patches: ['left', 'right'],
  jumps: ['height', 'gap'],
  forks: ['width'],
  hazards: ['period', 'delay'],
  landmarks: ['offset'],
};

const UNITS: Partial<Record<Field, Setting['unit']>> = { bank: 'degrees', period: 'seconds', delay: 'seconds' };

function fieldSetting(design: Design, part: Part, field: Field): Setting {
  const { width, shoulder } = design;
  // What these are when they are left out. A corner of the usual width goes on following the track's.
  const usual: Partial<Record<Field, number>> = part.list === 'corners' ? { width, shoulder, bank: 0 } : { gap: 0 };
  return {
    label: t(`field.${field}`),
    range: (RANGES[part.list] as Record<string, Range>)[field],
    value: Number(entryOf(design, part)[field] ?? usual[field]),
    unit: UNITS[field],
    set: (before, value) => setFields(before, part, { [field]: value === usual[field] ? undefined : value }),
  };
}

function cornerSettings({ corners }: Design, index: number, fields: Setting[]): Setting[] {
  const { radius } = corners[index];
  const bend: Setting = {
    label: t('field.radius'),
    range: { ...RANGES.corners.radius, max: Math.max(radius, largestRadius(corners, index)) },
    value: radius,
    set: (before, value) => setRadius(before, index, value),
  };
  const position = (['x', 'z'] as const).map((axis): Setting => ({
    label: t(`field.${axis}`),
    range: RANGES.corners[axis],
    value: corners[index][axis],
    set: (before, value) => moveCorner(before, index, { ...before.corners[index], [axis]: value }),
  }));
  return [bend, ...fields, ...position];
}

export function settingsOf(design: Design, part: Part): Setting[] {
  const entry = entryOf(design, part);
  const isFixed = part.list === 'landmarks' && spansRoad(entry);
  const fields = isFixed ? [] : (FIELDS[part.list] ?? []).map((field) => fieldSetting(design, part, field));
  if (part.list === 'corners') return cornerSettings(design, part.index, fields);

  const road = roadOf(design);
  const { from, to } = stretchOf(entry);
  const place: Setting = {
    label: t('field.place'),
    range: { min: 0, max: endOf(road), step: 1 },
    value: Math.round(middleOf({ from, to })),
    // A stretch of odd length has its middle on a half metre.
    set: (before, value) => movePlaced(before, part, value - 0.25),
  };
  const spans = SPANS[part.list as keyof typeof SPANS] as (typeof SPANS)['jumps'] | undefined;
  if (!spans) return [...fields, place];
  const length: Setting = {
    label: t('field.length'),
    range: { min: spans.least, max: Math.min(spans.most, endOf(road)), step: 1 },
    value: to - from,
    set: (before, value) => setFields(before, part, centredAt(entryOf(before, part), from + value / 2, road, value)),
  };
  return [...fields, length, place];
}
