import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/lobby.ts';
import { BACK } from './menu-input.ts';

export const currentScreen = signal('loading');

/** Names the screen on the page's body, and in its title. */
export function useScreen(screen: string, title?: string) {
  useLayoutEffect(() => {
    currentScreen.value = document.body.dataset.screen = screen;
    document.title = title ? `${title} · ${t('arcade')}` : t('arcade');
  }, [screen, title]);
}

/** A ref whose element takes the focus when it appears, or as soon as it is `ready`. */
export function useFocus<Target extends HTMLElement>(ready = true) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (ready) ref.current?.focus({ preventScroll: true });
  }, [ready]);
  return ref;
}

export function useBack(handle: (stamp: number) => void) {
  useLayoutEffect(() => {
    const listener = (event: Event) => handle((event as CustomEvent<number>).detail);
    addEventListener(BACK, listener);
    return () => removeEventListener(BACK, listener);
  });
}
