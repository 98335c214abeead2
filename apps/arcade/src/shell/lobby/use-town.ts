import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playMusic } from '../../audio/audio.ts';
import { championsByNight } from '../../profile/model/champions.ts';
import { cupsWon } from '../../profile/model/cups.ts';
import { profile } from '../../profile/storage/store.ts';
import { worn } from '../../profile/wardrobe.ts';
import type { Gap } from '../../town/keepsakes.ts';
import { createTown, type Town } from '../../town/town.ts';
import { layout, takeCanvas, stage, type CanvasOwner } from '../browser/display.ts';

/** Kept while games are played, since the player always comes back to it. */
let built: { town: Town; look: string } | undefined;

let gap: Gap | undefined;

const owner: CanvasOwner = {
  frame: (frame) => stage.draw(built!.town.update(frame, frame.elapsed, gap)),
  dispose() {},
};

/** Puts Main Street behind a page. */
export function useTown() {
  const hat = worn('hat');
  const [champions = []] = championsByNight(profile.value);
  const keepsakes = { champions: champions.map(({ character }) => character), cups: cupsWon(profile.value) };
  const look = JSON.stringify([hat, keepsakes]);
  useLayoutEffect(() => {
    if (built?.look !== look) {
      built?.town.dispose();
      built = { town: createTown(hat, keepsakes), look };
      stage.warmUp(built.town.update(layout(), 0));
    }
    takeCanvas(owner);
    playMusic('town');
  }, [look]);
}

/** Tells the town how much of it the lobby leaves in view, which larger text or another language changes. */
export function useTownGap(lobby: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const [logo, foot] = ['.logo', '.lobby-foot'].map((part) => lobby.current!.querySelector(part)!);
    const measure = () =>
      (gap = { top: logo.getBoundingClientRect().bottom, bottom: foot.getBoundingClientRect().top });
    const observer = new ResizeObserver(measure);
    for (const part of [foot, document.body]) observer.observe(part);
    measure();
    return () => {
      observer.disconnect();
      gap = undefined;
    };
  }, [lobby]);
}
