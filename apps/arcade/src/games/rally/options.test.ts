import { expect, it } from 'vitest';
import { boardPlayedFor } from '../../protocol/boards/shared-boards.ts';
import { completeOptions } from '../options.ts';
import { rally } from './index.ts';

it('has a name and a hint for every choice, and so for every track', () => {
  const choices = rally.options.flatMap((option) => option.choices);
  expect(choices.filter(({ label, hint }) => !label() || !hint())).toEqual([]);
});

it.each([
  ['race/silver-mine/1/hard', 'Race · Silver Mine · Outlaw'],
  ['cup/1.1.1.1/easy', 'Cup · Greenhorn'],
  ['lap/red-canyon/1', 'Best lap · Red Canyon'],
  ['lap/whistle-stop-mirror/1', 'Best lap · Whistle Stop, mirrored'],
  ['cup/frontier/1.1.1.1/hard', 'Frontier Cup · Outlaw'],
  ['cup/canyon-mirror/1.1.1.1/easy', 'Canyon Cup, mirrored · Greenhorn'],
  ['cup/lost/1.1.1.1/easy', undefined],
  ['trial/lost-valley/1', undefined],
  ['race/red-canyon/1/brutal', undefined],
  ['constructor', undefined],
])('names the measure %s', (key, name) => {
  expect(rally.describeMeasure(key)).toBe(name);
});

it.each([
  [{ mode: 'cup' }, 'cup/1.1.1.1/easy', undefined],
  [{ mode: 'cup', mirror: 'on' }, 'cup/canyon-mirror/1.1.1.1/easy', undefined],
  [{ mode: 'cup', cup: 'frontier' }, 'cup/frontier/1.1.1.1/easy', undefined],
  [{ mode: 'trial', track: 'crazy-eight' }, 'trial/crazy-eight/1', 'rally/trial/crazy-eight'],
  [{ mode: 'trial', track: 'crazy-eight', mirror: 'on' }, 'trial/crazy-eight-mirror/1', undefined],
])('keeps the records of %o apart', (asked, record, sharedBoard) => {
  const options = completeOptions(rally, asked);
  expect([rally.board(options)!.key, boardPlayedFor('rally', options)?.id]).toEqual([record, sharedBoard]);
});
