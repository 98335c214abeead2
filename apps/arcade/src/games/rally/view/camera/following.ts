import { computed, signal } from '@preact/signals';
import type { RallySetup } from '../common/race-frame.ts';
import { MOST_VIEWPORTS } from './split-screen.ts';

/** Whom the cameras follow: the seats that are shown, or one kart that the viewer has chosen. */
export function createFollowing({ seats, shown, own }: Pick<RallySetup, 'seats' | 'shown' | 'own'>) {
  const fitsScreen = shown.length > 0 && shown.length <= MOST_VIEWPORTS;
  const usual = fitsScreen ? shown : [own ?? shown.at(0) ?? 0];
  const singles = seats.map((_, seat) => (usual.length === 1 && usual[0] === seat ? usual : [seat]));
  const choices = usual.length > 1 ? [usual, ...singles] : singles;
  const choice = signal(choices.indexOf(usual));
  return {
    /** False if no seat is shown, or more than the screen can be split for. */
    fitsScreen,
    mostViewports: usual.length,
    hasChoice: choices.length > 1,
    /** A seat for each viewport. It is another list only when the choice has changed. */
    viewed: computed(() => choices[choice.value]),
    /** To the next choice for 1, and the previous for −1. */
    move(by: 1 | -1) {
      choice.value = (choice.value + by + choices.length) % choices.length;
    },
    reset() {
      choice.value = choices.indexOf(usual);
    },
  };
}

export type Following = ReturnType<typeof createFollowing>;
