import { execSync } from 'node:child_process';
import type { Suite, Table } from '../suite.ts';

const TABLES = {
  frames: [
    'A frame of a six-kart race, in ms',
    'Track',
    'Build',
    'Frames',
    'Median',
    'Mean',
    '99th percentile',
    'Median by the clock',
    'Mean by the clock',
    '99th by the clock',
  ],
  online: [
    'A frame of a race in a room, in ms',
    'Race of six',
    'Frames',
    'Mean script',
    'Against offline',
    'Mean of all tasks',
  ],
  editor: [
    'Script time of a corner’s drag in the editor, in ms',
    'Track',
    'What',
    'Median',
    '95th percentile',
    'Longest',
  ],
  storage: ['Script time of a press of Mute, in ms', 'Profile', 'In play', 'In a menu'],
  starts: [
    'Script time to start, in ms',
    'Game',
    'Play',
    'Longest restart',
    'Play by the clock',
    'Restart by the clock',
  ],
};

/** Builds the site and times it in Chromium, through the browser tests' harness. */
export const run: Suite = () => {
  const root = new URL('../../../..', import.meta.url);
  const output = execSync('pnpm test:browser', { cwd: root, env: { ...process.env, BENCH: '1' }, encoding: 'utf8' });
  const lines = [...output.matchAll(/^ROW (.*)$/gm)].map(
    ([, json]) => JSON.parse(json) as { table: string; row: Table['rows'][number] },
  );
  return Object.entries(TABLES).map(([name, [title, ...header]]) => ({
    title,
    rows: [header, ...lines.filter(({ table }) => table === name).map(({ row }) => row)],
  }));
};
