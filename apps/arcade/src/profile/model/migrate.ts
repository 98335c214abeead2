// Version 1 held each game's options as an English label, such as `Race · Red Canyon · Mustang · Deputy · 75% speed`.
// The tables here are what that release wrote, so they must not follow the games' catalogues.
import * as v from 'valibot';
import type { Options } from '../../games/contract.ts';

/** An option's values, by their labels. */
type ValueByLabel = Record<string, string>;

const fromLabels = (...labels: string[]): ValueByLabel =>
  Object.fromEntries(labels.map((label) => [label, label.toLowerCase().replace(' ', '-')]));

const OUTLAWS = fromLabels('Bull', 'Slim', 'Ruby', 'Gus', 'Dolores');
const track = fromLabels('Red Canyon', 'Dune Flats', 'Silver Mine', 'Main Street');
const kart = fromLabels('Mustang', 'Jackrabbit', 'Bison');
const level = { Greenhorn: 'easy', Deputy: 'normal', Outlaw: 'hard' };
const size = fromLabels('Easy', 'Normal', 'Hard', 'Expert');
const seat = fromLabels('Empty', 'Person', 'Greenhorn', 'Gambler', 'Cardsharp');

/** By game and mode: the options that a label names, in its order. The last is left out where it does not apply. */
const LABELS: Partial<Record<string, Record<string, ValueByLabel>>> = {
  'quick-draw/classic': { mode: { Classic: 'classic' } },
  'quick-draw/bounty': { mode: { 'Bounty Hunt': 'bounty' }, poster: OUTLAWS },
  'quick-draw/duel': { mode: { Duel: 'duel' }, players: fromLabels('1', '2', '3', '4'), rival: OUTLAWS },
  'rally/race': { mode: { Race: 'race' }, track, kart, level },
  'rally/cup': { mode: { Cup: 'cup' }, kart, level },
  'rally/trial': { mode: { 'Time trial': 'trial' }, track, kart },
  'rally/versus': { mode: { 'Two players': 'versus' }, track, kart, kart2: kart, level },
  'pairs/solo': { mode: { Solo: 'solo' }, size },
  'pairs/relaxed': { mode: { Relaxed: 'relaxed' }, size },
  'pairs/versus': { mode: { Versus: 'versus' }, size, seat1: seat, seat2: seat, seat3: seat, seat4: seat },
};

const SPEED = / · (75|50)% speed$/;

const OldEntry = v.looseObject({ game: v.string(), mode: v.string(), label: v.string() });

function parseOptions(game: string, mode: string, label: string): Options | undefined {
  const columns = Object.entries(LABELS[`${game}/${mode}`] ?? {});
  const parts = label.split(' · ', columns.length + 1);
  if (!parts.every((part, index) => index < columns.length && Object.hasOwn(columns[index][1], part))) return undefined;
  return Object.fromEntries(parts.map((part, index) => [columns[index][0], columns[index][1][part]]));
}

function migrateEntry(entry: unknown): unknown {
  if (!v.is(OldEntry, entry)) return entry;
  const { label, ...rest } = entry;
  const speed = Number(SPEED.exec(label)?.[1] ?? 100);
  const oldLabel = label.replace(SPEED, '');
  const options = parseOptions(entry.game, entry.mode, oldLabel);
  return options ? { ...rest, options, speed } : { ...rest, options: { mode: entry.mode }, speed, oldLabel };
}

const Version1 = v.looseObject({ version: v.literal(1), history: v.optional(v.unknown()) });

/**
 * Brings a stored profile up to version 2. What it can't make out is passed on, for the schema to name. The schema
 * also drops the boards' labels, which follow from their keys.
 */
export function migrate(data: unknown): unknown {
  if (!v.is(Version1, data)) return data;
  const { history } = data;
  return { ...data, version: 2, history: Array.isArray(history) ? history.map(migrateEntry) : history };
}
