import { effect, signal } from '@preact/signals';
import { wouldReloadLose } from '../../profile/storage/store.ts';
import { crash } from './crash.ts';
import { currentScreen } from './hooks.ts';

/** Where a reload costs the player nothing. */
const MENUS = ['lobby', 'daily', 'records', 'boards', 'gallery', 'badges', 'store', 'settings'];
/** Milliseconds that the offline copy waits before downloading: after start-up, and again while a page is loading. */
const HEAD_START = 2000;
/** The longest wait for a new build's offline copy, when the page can't go on without it. */
const LONGEST_UPDATE = 45_000;
/** Milliseconds between looks at whether the site is back. */
const RETRY_WAIT = 1000;
const RELOADED = 'reloaded for a new build';

export const isOnMenu = () => MENUS.includes(currentScreen.value);

/** True once a page's code could not be fetched. */
export const hasFetchFailed = signal(false);

const fetchFailures = new Set<unknown>();
addEventListener('vite:preloadError', ({ payload }) => fetchFailures.add(payload));

const isSiteReachable = () =>
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A new build removes the old one's files, so reload once when code is missing. Any other error is a crash. */
export async function failToLoad(error: unknown) {
  if (!fetchFailures.has(error)) return crash(error);
  const { href } = location;
  const mayReload = history.state !== RELOADED && !wouldReloadLose() && (await isSiteReachable());
  if (location.href !== href) return;
  if (mayReload) {
    history.replaceState(RELOADED, '');
    location.reload();
  } else hasFetchFailed.value = true;
}

/** Holds a failure to fetch code back until the site answers again, when `failToLoad` can mend it by a reload. */
export async function failOnceReachable(error: unknown, leaving: AbortSignal): Promise<never> {
  while (fetchFailures.has(error) && !leaving.aborted && !(await isSiteReachable()))
    await new Promise((resolve) => setTimeout(resolve, RETRY_WAIT));
  throw error;
}

const admit = (worker?: ServiceWorker | null) => worker?.postMessage({ type: 'SKIP_WAITING' });

async function replaceOfflineCopy() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return;
  while (worker.state !== 'activated' && worker.state !== 'redundant') {
    if (worker.state === 'installed') admit(worker);
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** Reloads into the newest build, unless the player has gone elsewhere by the time that it has come. */
export async function updateNow() {
  const { href } = location;
  const givenUp = new Promise((resolve) => setTimeout(resolve, LONGEST_UPDATE));
  await Promise.race([replaceOfflineCopy().catch(() => {}), givenUp]);
  if (location.href === href) location.reload();
}

async function waitForQuiet() {
  do await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  while (document.querySelector('[aria-busy=true]'));
}

/** Adds the whole of a language to the offline copy, as soon as there is one. */
export async function keepLanguageOffline(tag: string) {
  const registration = await navigator.serviceWorker?.ready;
  registration?.active?.postMessage({ keepLanguage: tag });
}

/** Keeps a copy of the site for offline play, and moves on to a new build only while a menu is showing. */
export async function keepOfflineCopy() {
  const { serviceWorker } = navigator;
  if (import.meta.env.DEV || !serviceWorker) return;
  const mayReload = () => isOnMenu() && !wouldReloadLose();

  // The new build may come in during a game: another tab let it in, or the browser was slow to retire the old worker.
  const isOutdated = signal(false);
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated.value ||= controller !== null;
    ({ controller } = serviceWorker);
  });
  effect(() => {
    if (isOutdated.value && mayReload()) location.reload();
  });

  await waitForQuiet();
  // A private window may refuse, and the arcade then needs the network as any page does.
  const registration = await serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const admitNewBuild = () => mayReload() && admit(registration.waiting);
  const followInstall = () => registration.installing?.addEventListener('statechange', admitNewBuild);
  followInstall();
  registration.addEventListener('updatefound', followInstall);
  effect(() => {
    admitNewBuild();
    if (currentScreen.value === 'lobby') registration.update().catch(() => {});
  });
}
