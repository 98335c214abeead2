import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The shell's stylesheets that are meant for what a game shows. */
const FOR_GAMES = /^(shell\.css|game\W|seats\W)/;

function sheetsIn(folder) {
  const root = new URL(folder, import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.css'));
  return files.map((file) => ({ file, text: readFileSync(new URL(file, root), 'utf8') }));
}

// A stylesheet stays once its page has been visited, and would then restyle the game.
test('no page styles, wherever it is, a class that a game has too', () => {
  const ofGames = new Set(sheetsIn('../games/').flatMap(({ text }) => text.match(/\.[a-z][\w-]*/g)));
  const unscoped = sheetsIn('./')
    .filter(({ file }) => !FOR_GAMES.test(file))
    .flatMap(({ text }) => text.match(/^\.[\w-]+(?= \{$|,$)/gm) ?? []);
  expect(unscoped).toContain('.game-card');
  // The editor's page and its map share their one element.
  expect(unscoped.filter((name) => ofGames.has(name) && name !== '.editor')).toEqual([]);
});
