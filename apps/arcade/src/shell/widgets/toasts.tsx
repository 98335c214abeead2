import { signal } from '@preact/signals';
import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { playSound } from '../../audio/audio.ts';
import type { Badge } from '../../games/contract.ts';
import { formatList } from '../../messages/format.ts';
import { t } from '../../messages/lobby.ts';
import { announce } from '../../ui/announce.ts';

interface Toast {
  title: string;
  text: string;
  emblem?: EmblemName;
}

const DURATION = 3500;

/** They show one at a time, so that a run of badges never covers the screen. */
const queue = signal<readonly Toast[]>([]);

let timer: ReturnType<typeof setTimeout> | undefined;

function show(toasts: readonly Toast[]) {
  clearTimeout(timer);
  queue.value = toasts;
  const [first] = toasts;
  if (!first) return;
  if (first.emblem) playSound('badge');
  announce(t('toast.announcement', { title: first.title, text: first.text }));
  timer = setTimeout(() => show(queue.value.slice(1)), DURATION);
}

/** A plain message responds to a press, so it replaces what is showing. Badges wait their turn. */
export function toast(next: Toast) {
  if (next.emblem && queue.value.length > 0) queue.value = [...queue.value, next];
  else show([next, ...queue.value.slice(1)]);
}

/** Badges that were earned together share a toast. */
export function toastBadges(badges: readonly Badge[]) {
  if (badges.length === 0) return;
  const title = t('toast.badges', { count: badges.length });
  toast({ title, text: formatList(badges.map(({ name }) => name())), emblem: badges[0].emblem });
}

export function Toasts() {
  const [first] = queue.value;
  if (!first) return null;
  return (
    <div key={first} class="panel toast" aria-hidden="true">
      {first.emblem && <Icon name={first.emblem} />}
      <div>
        <span class="label">{first.title}</span>
        <b>{first.text}</b>
      </div>
    </div>
  );
}
