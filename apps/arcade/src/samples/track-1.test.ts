// A track of format 1, as it was first written. Nothing in `track-1` is ever made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTrack } from '../games/rally/custom/index.ts';
import { LANDMARK_KINDS, THEME_KEYS } from '../games/rally/tracks/look.ts';
import { readLink } from '../runs/formats/link.ts';
import { trackInFile, trackInMessage } from '../runs/formats/track.ts';
import { judge } from '../runs/judging/judge.ts';

const sample = (name) => readFileSync(new URL(`track-1/${name}`, import.meta.url));

test('a link and its file are one track, which can be raced, under the same key', async () => {
  const code = await trackInMessage(String(sample('link.txt')));
  const { format: _format, ...design } = JSON.parse(sample('track.json'));
  expect(openTrack(code)).toMatchObject({ ...design, key: `custom-${code.slice(12, 44)}` });
  expect(await trackInFile(sample('track.json'))).toBe(code);
});

test('a run on a player’s track is confirmed with nothing but its link', async () => {
  const judgement = await judge(readLink(String(sample('run-link.txt'))), { rests: false });
  expect(judgement).toMatchObject({ status: 'confirmed', score: judgement.run.result.trial.splits.at(-1) });
});

test('the looks that a code names by their place are where they were', () => {
  expect(THEME_KEYS.join(' ')).toMatch(/^canyon dunes mine town snow river mesa autumn\b/);
  const kinds = `arch ribcage trestle crossing grandstand skull oasis pueblo balloon carts headframe train ranch church
    graveyard camp outpost cabins water-tower windmill station fort snowman eagle falls herd`.split(/\s+/);
  expect(LANDMARK_KINDS.slice(0, kinds.length)).toEqual(kinds);
});
