import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../messages/lobby.ts';
import { useScreen } from '../browser/hooks.ts';
import { failToLoad } from '../browser/updates.ts';

/** Undefined until `load`, which may have to fetch code, has finished. Its signal aborts when the page is left. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    const leaving = new AbortController();
    load(leaving.signal)
      .then((loaded) => setValue(() => loaded))
      .catch((error: unknown) => {
        if (!leaving.signal.aborted) void failToLoad(error);
      });
    return () => leaving.abort();
  }, []);
  return value;
}

export function Loading() {
  useScreen('fetching');
  return <progress class="fetching" aria-label={t('loading')} aria-busy="true" />;
}

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    useLoaded(async () => (Loaded ??= await load()));
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}

/** A part of a page that can do without it: nothing shows while its code is on its way, or if that can't be fetched. */
export function optional<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Optional(props: Props) {
    useLoaded(async () => (Loaded ??= await load().catch(() => undefined)));
    return Loaded ? <Loaded {...props} /> : null;
  };
}
