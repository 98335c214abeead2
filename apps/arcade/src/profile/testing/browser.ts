import { vi } from 'vitest';

/** Gives the test a `localStorage` with room for `quota` characters, and returns its contents. */
export function newStorage({ quota = Infinity, holding = {} } = {}) {
  const items = new Map(Object.entries(holding));
  const disk = { items, quota, size: () => [...items].flat().join('').length };
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const growth = text.length - (items.get(key)?.length ?? -key.length);
      if (disk.quota < Infinity && disk.size() + growth > disk.quota) throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  });
  return disk;
}

let games = 0;

/** Loads the profile's modules afresh, as a new tab does. */
export async function openTab() {
  vi.resetModules();
  const names = [
    'storage/store',
    'storage/import',
    'storage/export',
    'storage/run-keys',
    'storage/warnings',
    'storage/replays',
    'results',
    'model/coins',
    'model/daily',
    '../runs/daily-rounds',
    'settings',
    'wardrobe',
    'tracks',
    'describe',
    'model/goods',
  ];
  const tab = {};
  for (const name of names) Object.assign(tab, await import(/* @vite-ignore */ `../${name}.ts`));
  const { GAMES } = await import('../../games/index.ts');
  tab.openProfile();

  /** Finishes a minute of a game that scores just what it is told to. */
  tab.finish = (
    score,
    {
      id = GAMES[0].id,
      wins = 'highest',
      mode = 'solo',
      badges = [],
      stats = {},
      isGivenUp,
      speed = 100,
      ...info
    } = {},
  ) => {
    const game = {
      id,
      badges,
      options: [{ key: 'mode', choices: [] }],
      board: () => ({ key: mode, wins, unit: 'points' }),
      summarise: () => ({ score, stats, isGivenUp }),
    };
    const run = {
      format: 1,
      game: id,
      rulesVersion: 1,
      options: { mode },
      seed: ++games,
      steps: 7500,
      actions: [],
      result: { score },
    };
    return tab.saveResult({
      id: `game${games}`,
      game,
      run: { ...run, player: '', speed },
      ranked: true,
      firstTry: false,
      ...info,
    });
  };
  tab.scores = (key = `${GAMES[0].id}/solo`) => tab.profile.value.boards[key]?.entries.map(({ score }) => score) ?? [];
  tab.warning = () => tab.saveTrouble.value && tab.describeWarning(tab.saveTrouble.value);
  tab.balance = () => tab.balanceOf(tab.profile.value);
  return Object.assign(tab, { GAMES });
}
