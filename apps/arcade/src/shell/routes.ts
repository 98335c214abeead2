import { findGame } from '../games/catalogue.ts';
import type { Game, Options } from '../games/game.ts';
import { changedOptions, completeOptions, quote, Refusal } from '../games/options.ts';

export interface GameRoute {
  page: 'game';
  game: Game;
  options: Options;
  /** Undefined for a new one each time. */
  seed?: number;
  demo?: boolean;
}

export type Route = { page: 'lobby' } | GameRoute | { page: 'refused'; reason: string };

const LARGEST_SEED = 0xffff_ffff;

function readSeed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new Refusal(`The seed ${quote(text)} is not a whole number from 0 to ${LARGEST_SEED}.`);
}

function readSwitch(name: string, text = '0'): boolean {
  if (text !== '0' && text !== '1') throw new Refusal(`The option ${name} is 0 or 1, not ${quote(text)}.`);
  return text === '1';
}

function readRoute(hash: string): Route {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  if (path === '') return { page: 'lobby' };
  const game = findGame(path);
  if (!game) throw new Refusal(`There is no page ${quote(`#/${path}`)} in this town.`);
  const { seed, demo, ...asked } = Object.fromEntries(new URLSearchParams(query));
  return {
    page: 'game',
    game,
    options: completeOptions(game, asked),
    seed: readSeed(seed),
    demo: readSwitch('demo', demo),
  };
}

export function parseRoute(hash: string): Route {
  try {
    return readRoute(hash);
  } catch (error) {
    if (error instanceof Refusal) return { page: 'refused', reason: error.message };
    throw error;
  }
}

export function hashOf({ game, options, seed, demo }: Omit<GameRoute, 'page'>): string {
  const query = new URLSearchParams(changedOptions(game, options));
  if (seed !== undefined) query.set('seed', String(seed));
  if (demo) query.set('demo', '1');
  return `#/${game.id}${query.size > 0 ? `?${query}` : ''}`;
}
