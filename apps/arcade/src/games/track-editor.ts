import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, RefCallback } from 'preact';
import type { Rect, Viewport } from '../stage/viewport.ts';

/** What the shell puts into the editor's screen. */
export interface EditorSlots {
  back: ComponentChildren;
  actions: ComponentChildren;
  /** For the gap that the 3D view shows through. */
  sceneRef: RefCallback<HTMLElement>;
}

/** A track that is being edited. It outlives its screen, so a test drive keeps what can be undone. */
export interface Draft {
  /** As of the last finished step. */
  code: ReadonlySignal<string>;
  canBeRaced: ReadonlySignal<boolean>;
  /** Metres along the lap at which a test drive starts. */
  marker: ReadonlySignal<number>;
  /** Ends the step in hand, such as a name that is being typed. */
  finish(this: void): void;
  /** Gives up the step in hand, and lets go of the selected part. False if there was neither. */
  backOut(): boolean;
  Screen(this: void, slots: EditorSlots): ComponentChildren;
  createPreview(): { update(area: Rect, elapsed: number): Viewport[]; dispose(): void };
}

/** It deals in track codes, and stores nothing. The shell finds it as the export `trackEditor` of `editor/index.tsx`. */
export interface TrackEditor {
  /** Fetches what tracks are drawn with. Wait for it before `open`. */
  load(): Promise<void> | undefined;
  blank(): string;
  surprise(seed: number): string;
  builtIn(): string[];
  /** Refuses a damaged code. `onChange` gets the new code after each step. */
  open(code: string, onChange: (code: string) => void): Draft;
}
