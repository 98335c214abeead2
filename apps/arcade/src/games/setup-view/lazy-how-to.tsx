import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Options } from '../contract.ts';

type HowTo<O> = (props: { options: O }) => ComponentChildren;

/** For a game whose setup doesn't show its how-to: fetches that only when it is wanted, and keeps its place meanwhile. */
export const lazyHowTo =
  <O extends Options>(load: () => Promise<{ HowTo: HowTo<O> }>): HowTo<O> =>
  ({ options }) => {
    const [loaded, setLoaded] = useState<{ HowTo: HowTo<O> }>();
    // The game can be played without its picture.
    useEffect(() => void load().then(setLoaded, () => {}), []);
    return loaded ? <loaded.HowTo options={options} /> : <div style="width: 100%; aspect-ratio: 16 / 9" />;
  };
