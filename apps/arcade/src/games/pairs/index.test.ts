import { recordRun, verify } from '@sundown/core';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../runs/formats/link.ts';
import { autoplay } from '../../testing/play.ts';
import { completeOptions } from '../options.ts';
import { pairs } from './testing/game.ts';
import { autopilot } from './rules/autopilot.ts';

test('with no options it is a normal Solo game', () => {
  expect(pairs.board(completeOptions(pairs, {})).key).toBe('solo/normal');
});

test('Relaxed and each size have records of their own, and Versus has none', () => {
  const chosen = [{}, { size: 'hard' }, { mode: 'relaxed' }, { mode: 'versus' }];
  const keys = chosen.map((options) => pairs.board(completeOptions(pairs, options))?.key);
  expect(keys).toEqual(['solo/normal', 'solo/hard', 'relaxed/normal', undefined]);
});

test('a forgetful player’s normal game fits a link of 1,000 characters, which proves its score', () => {
  const options = completeOptions(pairs, {});
  const played = autoplay(pairs, options, 4, (simulation, seed) => autopilot(simulation, seed, 0.1));
  const run = { ...recordRun(pairs, options, 4, played), player: 'Calamity Jane', speed: 100 };
  const link = writeLink(run, 'https://example.org/sundown-arcade/');
  expect(played.result.moves).toBeGreaterThan(30);
  expect(link.length).toBeLessThanOrEqual(1000);
  expect(verify(pairs, readLink(link)).status).toBe('confirmed');
});
