import { signal } from '@preact/signals';
import { parseRoute } from './routes.ts';

let visits = 0;
const arrive = () => ({ route: parseRoute(location.hash), number: ++visits });

/** Where the player is. Each arrival has a new `number`, so that its page starts afresh. */
export const visit = signal(arrive());

addEventListener('hashchange', () => (visit.value = arrive()));

export function goToLobby() {
  location.hash = '#/';
}
