import { computed, signal } from '@preact/signals';
import { MOST_AT_ONCE } from '../../rules/world/options.ts';
import type { RallySetup } from '../common/race-frame.ts';

/** Whom the cameras follow: the seats that are shown and on the track, or one kart that the viewer has chosen. */
export function createFollowing({ seats, shown, own }: Pick<RallySetup, 'seats' | 'shown' | 'own'>) {
  const field = signal<readonly number[]>([...seats.keys()]);
  const here = computed(() => shown.filter((seat) => field.value.includes(seat)));
  const fitsScreen = computed(() => here.value.length > 0 && here.value.length <= MOST_AT_ONCE);
  /** The usual one first. */
  const choices = computed(() => {
    const singles = field.value.map((seat) => [seat]);
    if (fitsScreen.value && here.value.length > 1) return [here.value, ...singles];
    const first = Math.max(0, field.value.indexOf(here.value.find((seat) => seat === own) ?? here.value[0]));
    return [...singles.slice(first), ...singles.slice(0, first)];
  });
  const choice = signal(0);
  const reset = () => void (choice.value = 0);
  return {
    /** False if no seat that is shown is on the track, or more than the screen can be split for. */
    fitsScreen,
    mostViewports: Math.min(Math.max(shown.length, 1), MOST_AT_ONCE),
    hasChoice: seats.length > 1,
    /** A seat for each viewport. It is another list only when the choice has changed. */
    viewed: computed(() => choices.value[choice.value]),
    /** To the next choice for 1, and the previous for −1. */
    move(by: 1 | -1) {
      choice.value = (choice.value + by + choices.value.length) % choices.value.length;
    },
    follow: (seat: number) => void (choice.value = choices.value.findIndex((seats) => seats.join() === `${seat}`)),
    reset,
    /** Says which seats are on the track. */
    setField(onTrack: readonly number[]) {
      if (onTrack.join() === field.value.join()) return;
      reset();
      field.value = onTrack;
    },
  };
}

export type Following = ReturnType<typeof createFollowing>;
