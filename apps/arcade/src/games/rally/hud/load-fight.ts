import type * as FightKit from './fight/fight.tsx';

/** Undefined until it has loaded. A race goes on without it. */
export let fightKit: typeof FightKit | undefined;
let isAsked = false;

/** Nobody fights before GO, so this is fetched during the count-in. */
export function loadFight() {
  if (isAsked) return;
  isAsked = true;
  import('./fight/fight.tsx').then((loaded) => (fightKit = loaded)).catch(() => {});
}
