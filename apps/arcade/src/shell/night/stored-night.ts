import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Controller } from '../../input/controller.ts';
import { MOST_SEATS } from '../../games/contract.ts';
import { findGame } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { CHOOSERS, FEWEST_PLAYERS, HANDICAPS, type Fixture, type Night } from '../../night/night.ts';
import { NIGHT_KEY } from '../../profile/saves/open-night.ts';
import { Player } from '../../profile/saves/player.ts';
import { spareRuns } from '../../profile/storage/run-keys.ts';
import { storage } from '../../profile/storage/storage.ts';
import { profile, warnOfUnsaved } from '../../profile/storage/store.ts';
import { Seats, StoredSeat } from '../../runs/run.ts';
import { Count, Key, recordOf } from '../../runs/validate.ts';

const FORMAT = 1;

/** A night at this screen, and what each of its people holds, by their id. */
export interface LocalNight extends Night {
  controllers: Readonly<Record<string, Controller>>;
}

const StoredPlayer = v.object({
  id: Key,
  seat: StoredSeat,
  name: Player.entries.name,
  handicap: v.picklist(HANDICAPS),
});
const FIXTURE = {
  game: v.pipe(
    Key,
    v.check((id) => findGame(id) !== undefined),
  ),
  options: recordOf(Key, 16),
};
const Finish = v.object({
  player: Key,
  place: v.pipe(Count, v.minValue(1), v.maxValue(MOST_SEATS)),
  handicap: Count,
  figures: recordOf(v.number(), 16),
});
const ofSeats = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.minLength(FEWEST_PLAYERS), v.maxLength(MOST_SEATS));

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    id: Key,
    seed: Count,
    chooser: v.picklist(CHOOSERS),
    length: v.pipe(Count, v.minValue(1), v.maxValue(99)),
    players: ofSeats(StoredPlayer),
    absent: v.array(StoredPlayer),
    played: v.array(v.object({ ...FIXTURE, finishes: ofSeats(Finish) })),
    next: v.optional(v.object(FIXTURE)),
    isCutShort: v.optional(v.boolean()),
    controllers: recordOf(Controller, MOST_SEATS),
  }),
);

/** Throws for an option that the game does not have. */
function mostSeatsIn({ game: id, options }: Fixture): number {
  const game = findGame(id)!;
  const complete = completeOptions(game, options);
  return game.mostSeats?.(complete) ?? MOST_SEATS;
}

/** Undefined if there is none, or it is damaged or from a newer release. It then stays stored as it is. */
export function readNight(): LocalNight | undefined {
  try {
    const night = v.parse(Stored, storage.read(NIGHT_KEY));
    v.parse(
      Seats,
      night.players.map(({ seat }) => seat),
    );
    return !night.next || night.players.length <= mostSeatsIn(night.next) ? night : undefined;
  } catch {
    return undefined;
  }
}

function writeNight(night: LocalNight | undefined) {
  if (!night) return storage.remove(NIGHT_KEY);
  if (!storage.write(NIGHT_KEY, JSON.stringify({ ...night, format: FORMAT }), spareRuns(profile.peek())))
    warnOfUnsaved();
}

export type NightStore = ReturnType<typeof openNightStore>;

/** The night that this browser has open. A demo has one of its own, which is never stored. */
export function openNightStore(isDemo: boolean) {
  const night = signal(isDemo ? undefined : readNight());

  function set(next: LocalNight | undefined) {
    if (!isDemo) writeNight(next);
    night.value = next;
  }

  /** Takes in what another tab has stored. */
  function refresh() {
    const stored = isDemo ? night.peek() : readNight();
    if (JSON.stringify(stored) !== JSON.stringify(night.peek())) night.value = stored;
  }

  return {
    night,
    set,
    refresh,
    /** Changes the freshest copy, unless another tab has closed that night. */
    update(id: string, change: (night: LocalNight) => Partial<LocalNight>) {
      refresh();
      const latest = night.peek();
      if (latest?.id === id) set({ ...latest, ...change(latest) });
    },
  };
}
