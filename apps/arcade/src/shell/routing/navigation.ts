import { signal } from '@preact/signals';
import type { PlayerRun } from '../../runs/run.ts';
import { parseRoute, type Route } from './routes.ts';

let visits = 0;

/** Where the player is. Each arrival has a new `number`, so that its page starts afresh. */
export const visit = signal<{ route: Route; number: number }>({ route: { page: 'lobby' }, number: visits });

/** Call it once the language has come, as a refused address is put into words. */
export function followAddress() {
  addEventListener('hashchange', goAgain);
  goAgain();
}

/** A file may be too long for an address, so this page has none of its own. Back leads to where it was opened. */
export function openRun(run: PlayerRun) {
  // The two addresses must differ, or going back would not be noticed.
  history.replaceState(null, '', '#/records');
  history.pushState(null, '', '#/records/');
  visit.value = { route: { page: 'run', source: { run } }, number: ++visits };
}

export function goToLobby() {
  location.hash = '#/';
}

/** Starts the page at this address afresh. */
export function goAgain() {
  visit.value = { route: parseRoute(location.hash), number: ++visits };
}
