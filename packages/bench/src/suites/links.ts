import { execSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import {
  completeOptions,
  findGame,
  type PlayerRun,
  withRules,
  writeLink,
  writeRunFile,
} from '@sundown/arcade/headless';
import { CHECKOUT } from '../built-command.ts';
import { costlyRuns, longestRun, usualRun } from '../costly-runs.ts';
import type { Suite } from '../suite.ts';

const COMMAND = fileURLToPath(new URL('apps/cli/dist/sundown-arcade.js', CHECKOUT));
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const KINDS = [
  'quick-draw?mode=classic',
  'quick-draw?mode=bounty',
  'quick-draw?mode=duel',
  'rally?mode=race&level=hard',
  'rally?mode=trial',
  'rally?mode=versus&level=hard',
  'rally?mode=cup&level=hard',
  'pairs?mode=solo&size=expert',
  'pairs?mode=relaxed&size=expert',
  'pairs?mode=versus&size=expert',
];

/** The CPU time in ms and the peak memory in MB of the command, in a fresh process, from its start to its verdict. */
function costOf(input: string) {
  // Linux lets a child inherit its parent's peak memory, so a small process stands between.
  const args = ['--import', REPORT_USAGE, COMMAND, 'verify', '--json', '-'];
  const relay = `require('child_process').spawnSync(process.execPath, ${JSON.stringify(args)}, { stdio: 'inherit' })`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--eval', relay], { input, encoding: 'utf8' });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const { status } = JSON.parse(stdout) as { status: string };
  return { status, time: Math.round((userCPUTime + systemCPUTime) / 1000), memory: Math.round(maxRSS / 1024) };
}

function honestCostOf(honest: PlayerRun) {
  const cost = costOf(writeLink(honest, '') ?? writeRunFile(honest));
  if (cost.status !== 'confirmed') throw new Error(`An honest run of ${honest.game} is ${cost.status}.`);
  return cost;
}

async function rowFor(kind: string) {
  const [id, query] = kind.split('?');
  const game = await withRules(findGame(id)!);
  const options = completeOptions(game, Object.fromEntries(new URLSearchParams(query)));
  const longest = longestRun(game, options);
  const [usual, honest] = [usualRun(game, options), longest].map(honestCostOf);
  const costs = Object.entries(costlyRuns(game, longest)).map(([name, costly]) => {
    const link = writeLink(costly, '');
    if (!link) throw new Error(`“${name}” does not fit a link.`);
    return { name, ...costOf(link) };
  });
  const [slowest] = costs.sort((first, second) => second.time - first.time);
  const memory = Math.max(...costs.map((cost) => cost.memory));
  return [
    `${game.title()}, ${options.mode}`,
    `${usual.time} / ${usual.memory}`,
    `${honest.time} / ${honest.memory}`,
    `${slowest.time} / ${memory}`,
    `${(slowest.time / honest.time).toFixed(1)} / ${(memory / honest.memory).toFixed(1)}`,
    slowest.name,
  ];
}

export const run: Suite = async () => {
  execSync('pnpm exec vite build apps/cli', { cwd: CHECKOUT });
  const rows = [];
  for (const kind of KINDS) rows.push(await rowFor(kind));
  const header = ['Game', 'Autopilot’s game', 'Longest game', 'Worst link', 'Worst ÷ longest', 'Slowest link'];
  return [{ title: 'Checking a link: CPU time in ms / peak memory in MB', rows: [header, ...rows] }];
};
