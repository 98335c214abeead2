import type { Command, Simulation } from '@sundown/core';
import type { ComponentChildren } from 'preact';
import type { Outfit } from '../art/outfit.ts';
import type { SoundName, Theme } from '../audio/sounds.ts';
import type { Control } from '../input/control.ts';
import type { Controller } from '../input/controller.ts';
import type { Device } from '../input/device.ts';
import type { Rect, Viewport } from '../stage/viewport.ts';
import type { EventOf, Measure, Options, ResultOf, Seat, Summary } from './contract.ts';

export type Screen = 'setup' | 'playing' | 'paused' | 'results';

/** What a view is built for. */
export interface ViewSetup<O extends Options = Options> {
  options: O;
  seats: readonly Seat[];
  /** The seats that are on this screen, perhaps none. A control's `player` is an index into this list. */
  shown: readonly number[];
  /** The seat that wears the `outfit`, and whose results this device keeps. */
  own: number | undefined;
  outfit: Outfit;
}

/** Another run, which is shown beside the player's and changes nothing in it. */
export interface Ghost {
  name: string;
  tint: string;
  /** That of a friend's link may never have been checked, so check it. */
  result: unknown;
}

/** A score for which the computer can play a ghost, such as a medal's. */
export interface GhostGoal extends Omit<Ghost, 'result'> {
  /** Its word in a route. */
  key: string;
  score: number;
  /** Yields between slices of the work, and returns the result. It is the same every time. */
  play(): Iterator<void, object>;
}

/** One go at a game, as its view sees it. A restart makes a new one. */
export interface Play<O extends Options = Options, Sim extends Simulation = Simulation> extends ViewSetup<O> {
  /**
   * To read, never to change. A continued game is already under way when its view first sees it. Between frames a
   * snapshot may be restored, so keep ids, and no object from inside its state.
   */
  simulation: Sim;
  seed: number;
  /** A name that was given, `You`, `Player 2`, or the character's. */
  nameOf(seat: number): string;
  /** What the person in a seat joined with, if they did. A game that has `controls` need not ask. */
  controllerOf(seat: number): Controller | undefined;
  /** The seat to address as “you”: that of the only person who plays at this screen. */
  you: number | undefined;
  /** Whether `own` can set a record in it. */
  isRanked(): boolean;
  /** True when nobody's input counts: the computer, a replay or other screens are playing. */
  watching: boolean;
  /** True if a server runs it. It may then be drawn from a guess, and nothing here can pause, hurry or slow it. */
  isLive?: boolean;
  /** The game speed that it is played at, in percent. A real millisecond is `speed / 100` of play time. */
  speed: number;
  /** It is a new list whenever one arrives, which may be in mid-game, and stays as it is once the game is over. */
  ghosts?(): readonly Ghost[];
  /** Sends a command for a seat in `shown`. It happened at `stamp`: `stampOf(event)`, or `performance.now()` for `SHOWN`. */
  send(command: Command, stamp: number): void;
  /** Scales play time, for slow motion and fast-forward. */
  setSpeed(speed: number): void;
  /** The stored record. A feat of this frame is stored only after the view has seen it. */
  best(measure: Measure): number | undefined;
  /** The earlier games on this board, oldest first, and this one too once it is over. */
  history(): readonly Pick<Summary, 'score' | 'stats'>[];
}

/** The page at one animation frame. */
export interface Layout {
  /** The whole canvas. */
  area: Rect;
  /** The part that no menu covers, where the action belongs. It glides when a menu comes or goes. */
  clear: Rect;
}

export interface Frame<Sim extends Simulation = Simulation> extends Layout {
  screen: Screen;
  /** What happened in the steps since the last frame. */
  events: readonly EventOf<Sim>[];
  /** In a live game: events that are guessed, and kept back until they are confirmed. The state already shows them. */
  unconfirmed?: readonly EventOf<Sim>[];
  /** In a live game: earlier frames' events that did not happen after all. */
  withdrawn?: readonly EventOf<Sim>[];
  /** Play time. It stands at 0 in the setup. */
  time: number;
  /** From 0 to 1: how far to blend from the rules' last step but one to their last. */
  alpha: number;
  /** Real milliseconds since the last frame, at most 100, and 0 while paused. */
  elapsed: number;
}

/** A game's scene, sound and HUD for one setup. It outlives restarts, which makes them instant. */
export interface View<O extends Options = Options, Sim extends Simulation = Simulation> {
  /** Forgets the last play and shows this one, also in the setup, before it runs. */
  begin(play: Play<O, Sim>): void;
  update(frame: Frame<Sim>): readonly Viewport[];
  /** True if it shows the game's count-in itself, so that the shell must not. */
  countsIn?: boolean;
  /** In place of the presentation's `outro`. The results come sooner if `isOver` says so, as when it is skipped. */
  outro?: { longest: number; isOver(): boolean };
  /** Runs just after the render call: the moment to send `SHOWN`. */
  rendered?(): void;
  /** Over the scene on every screen but the setup, remade for each play. The top right corner holds pause and mute. */
  Hud(this: void, props: { play: Play<O, Sim> }): ComponentChildren;
  dispose(): void;
}

/** One choice of the setup: an option's key and one of its values, beside the `options` that are chosen now. */
export interface ChoiceArtProps<O extends Options = Options, Sim extends Simulation = Simulation> {
  option: string;
  value: string;
  options: O;
  play: Play<O, Sim>;
  /** On a seat's own card: that seat. */
  seat?: number;
}

/** How a player's track is shown outside its game. The shell finds it as the export `trackViews` of `track-views.tsx`. */
export interface TrackViews {
  /** These two take any code, a draft's with faults too. */
  Map(this: void, props: { code: string; isMirrored?: boolean }): ComponentChildren;
  /** A line of text. */
  Facts(this: void, props: { code: string }): ComponentChildren;
  /** Nothing until they have been timed. */
  Medals(this: void, props: { code: string }): ComponentChildren;
}

export interface PauseChoice {
  label: string;
  /** Shown instead where several people play, and the row already names the player: `Retire`. */
  shortLabel?: string;
  command: Command;
}

/** The half of a game that needs a browser. The shell finds it as the export `presentation` of `presentation.ts(x)`. */
export interface Presentation<O extends Options = Options, Sim extends Simulation = Simulation> {
  /** Loaded before Play is enabled. */
  sounds: readonly SoundName[];
  /** Loaded once play has begun. */
  laterSounds?: readonly SoundName[];
  music?: Theme | ((options: O) => Theme);
  /** Fetches what only some options need, before a view is made for them. Undefined if there is nothing to wait for. */
  load?(this: void, options: O): Promise<unknown> | undefined;
  /** Real milliseconds from the end of the rules to the results, for the last tumble or the celebration. */
  outro: number;
  /** `people` is how many play at this screen. */
  controls(options: O, people: number): readonly Control[];
  /** A few sentences for the setup. It lists the keys and buttons below them, so only touch needs words. */
  howToPlay(options: O, device: Device): string;
  /** One picture that explains the game, about 16:9 and as wide as its parent: for a games night and a room. */
  HowTo?(this: void, props: { options: O }): ComponentChildren;
  /** True if the setup shows `HowTo` too, in place of `howToPlay`. That suits a game with little to choose. */
  showsHowToInSetup?: boolean;
  /** What a choice of the setup shows beside its label, such as a track's map. Null for a row of words alone. */
  ChoiceArt?(this: void, props: ChoiceArtProps<O, Sim>): ComponentChildren;
  /** Below the setup's options: what the player has won with them so far. */
  Briefing?(this: void, props: { play: Play<O, Sim> }): ComponentChildren;
  /** For a game that races ghosts: whether it does with these options, and its goals, the easiest first. */
  ghosts?: { appliesTo(options: O): boolean; loadGoals(options: O): Promise<readonly GhostGoal[]> };
  /** What the pause menu offers beside its own buttons. Choosing one resumes the game and sends the command. */
  pauseChoices?(play: Play<O, Sim>): readonly PauseChoice[];
  createView(setup: ViewSetup<O>): View<O, Sim>;
  /** The results panel's heading: `2nd place`. */
  headline(result: ResultOf<Sim>, play: Play<O, Sim>): string;
  /** Another setup for the results to lead on to, such as the next level after a win. */
  next?(result: ResultOf<Sim>, play: Play<O, Sim>): { label: string; options: O } | undefined;
  /** The results panel's body. The shell adds new records and the buttons. */
  Results(this: void, props: { result: ResultOf<Sim>; play: Play<O, Sim> }): ComponentChildren;
}

/** How a game's shared boards look. Export it as `boardLook` from a `board-look.tsx` in the game's folder. */
export interface BoardLook {
  Art(this: void, props: { options: Options }): ComponentChildren;
  medalFor(options: Options, score: number): { name: string; colour: string } | undefined;
}
