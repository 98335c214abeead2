import { findGame, TRACK_GAME } from '../../games/index.ts';
import { customTrackOf, type Game } from '../../games/game.ts';
import { MOST_GHOSTS, type Options } from '../../games/contract.ts';
import { changedOptions, completeOptions } from '../../games/options.ts';
import { excerpt, Refusal } from '../../games/refusal.ts';
import { DAILY_GAMES } from '../../runs/daily-rounds.ts';
import { holdsLink, linkedTrack } from '../../runs/formats/rewriting.ts';
import type { PlayerRun } from '../../runs/run.ts';

export interface GameRoute {
  page: 'game';
  game: Game;
  options: Options;
  /** Undefined for a new one each time. */
  seed?: number;
  demo?: boolean;
  /** Kinds of ghost, and ids of entries on a shared board. */
  ghosts?: readonly string[];
}

/** Its page reads the track, which keeps that code out of the lobby. */
export interface TrackRoute extends Omit<GameRoute, 'page'> {
  page: 'track';
  link: string;
}

/** With neither a draft's id nor the code of a track to copy, it opens the latest draft. */
export interface EditorRoute {
  page: 'editor';
  draft?: string;
  code?: string;
}

export interface NightRoute extends Pick<GameRoute, 'seed' | 'demo'> {
  page: 'night';
}

/** A link and a stored replay are unpacked by the run's page, which keeps that code out of the lobby. */
export type RunSource = { link: string } | { replayId: string } | { run: PlayerRun };

const PAGES = ['daily', 'records', 'badges', 'store', 'settings', 'gallery', 'lesson'] as const;

export type Route =
  | { page: 'lobby' | (typeof PAGES)[number] }
  | GameRoute
  | TrackRoute
  | EditorRoute
  | NightRoute
  | { page: 'room'; code?: string }
  | { page: 'boards' | 'group' | 'entry' | 'ranked'; id: string }
  | { page: 'daily-round'; game: Game }
  | { page: 'run'; source: RunSource }
  | { page: 'refused'; reason: string };

const LARGEST_SEED = 0xffff_ffff;
/** The keys that mail and sites add to a link to count its clicks. Any other unknown key is a mistake, and is named. */
const TRACKING = /^(?:(?:utm|mtm|pk|mc|ref|mkt)_.*|_(?:hs|g[al]).*|.*(?:clid|clkid)|ref|si|igsh(?:id)?|srsltid|trk)$/i;
/** A second fragment, Facebook's own, or the end of the sentence around a link. */
const TRAILER = /(?<!^)#.*|#_=_|[).,!]{1,3}$/s;

function readSeed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new Refusal('route.badSeed', { seed: excerpt(text), largest: LARGEST_SEED });
}

function readSwitch(name: string, text = '0'): boolean {
  if (text !== '0' && text !== '1') throw new Refusal('route.badSwitch', { name, value: excerpt(text) });
  return text === '1';
}

function readGhosts(text: string): string[] {
  const ghosts = [...new Set(text.split(','))].filter(Boolean);
  if (ghosts.length <= MOST_GHOSTS && ghosts.every((ghost) => /^[\w-]{1,64}$/.test(ghost))) return ghosts;
  throw new Refusal('route.badGhosts', { ghosts: excerpt(text), most: MOST_GHOSTS });
}

function readRoute(hash: string): Route {
  if (holdsLink(hash)) return { page: 'run', source: { link: hash } };
  // Whoever adds a key may join it with either sign, having looked for a query in the wrong place.
  const [start, ...pairs] = hash.replace(TRAILER, '').split(/\?|&(?:amp;)?/);
  const path = start.replace(/^#?\/?|\/$/g, '');
  if (path === '') return { page: 'lobby' };
  const page = PAGES.find((name) => name === path);
  if (page) return { page };
  if (path.startsWith('replay/')) return { page: 'run', source: { replayId: path.slice('replay/'.length) } };
  if (path === 'room' || path.startsWith('room/'))
    return { page: 'room', code: path.slice('room/'.length) || undefined };
  const [, section, rest] = /^(boards|group|entry|ranked)(?:$|\/(.+))/.exec(path) ?? [];
  if (section === 'boards' || rest) return { page: section as 'boards' | 'group' | 'entry' | 'ranked', id: rest ?? '' };
  const editing = /^editor(?:\/draft\/(.+)|\/track\/(.+))?$/.exec(path);
  if (editing) return { page: 'editor', draft: editing[1], code: editing[2] };
  const daily = DAILY_GAMES.find(({ id }) => path === `daily/${id}`);
  if (daily) return { page: 'daily-round', game: daily };
  const isTrack = linkedTrack(hash) !== undefined;
  const game = isTrack ? TRACK_GAME : findGame(path);
  if (!game && path !== 'night') throw new Refusal('route.unknown', { hash: excerpt(`#/${path}`) });
  const query = [...new URLSearchParams(pairs.join('&'))].filter(([key]) => !TRACKING.test(key));
  const { seed, demo, ...asked } = Object.fromEntries(query);
  const ghosts = game && 'ghosts' in asked ? readGhosts(asked.ghosts) : undefined;
  if (ghosts) delete asked.ghosts;
  const [unknown] = Object.keys(asked);
  if (!game && unknown) throw new Refusal('route.nightOption', { key: excerpt(unknown) });
  const target = game
    ? ({ page: 'game', game, options: completeOptions(game, asked), ghosts } as const)
    : ({ page: 'night' } as const);
  const route = { ...target, seed: readSeed(seed), demo: readSwitch('demo', demo) };
  if (route.page === 'night' || !(isTrack || customTrackOf(route.game, asked))) return route;
  return { ...route, page: 'track', link: isTrack ? hash : asked.track };
}

export function parseRoute(hash: string): Route {
  try {
    return readRoute(hash);
  } catch (error) {
    if (error instanceof Refusal) return { page: 'refused', reason: error.message };
    throw error;
  }
}

export function hashOf({ game, options, seed, demo, ghosts }: Omit<GameRoute, 'page'>): string {
  const query = new URLSearchParams(changedOptions(game, options));
  const isCustom = customTrackOf(game, options) !== undefined;
  if (isCustom) query.delete('track');
  if (seed !== undefined) query.set('seed', String(seed));
  if (demo) query.set('demo', '1');
  if (ghosts) query.set('ghosts', ghosts.join());
  const path = isCustom ? `track/${options.track}` : game.id;
  return `#/${path}${query.size > 0 ? `?${query}` : ''}`.replaceAll('%2C', ',');
}
