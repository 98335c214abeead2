import './hud.css';
import { signal } from '@preact/signals';
import { smooth } from '@sundown/core';
import { createRef, type ComponentChildren } from 'preact';
import type { Control } from '../../input/control.ts';
import { pressable } from '../../input/pressable.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import type { Rect } from '../../stage/viewport.ts';
import { publish } from '../../ui/publish.ts';
import { SeatBadge } from '../../ui/seat-badge.tsx';
import type { PartyOptions, PartySimulation } from '../common/party/party.ts';
import type { Frame, Play } from '../presentation.ts';
import { SeatPlate, YouTag, type Plate } from './plate.tsx';
import { t } from './words.ts';

/** Milliseconds in which the scene moves half way to make room for the plates. */
const GLIDE = 70;

/** Hangs over a point of the page, such as `projectToPage` gives for a figure's hat. */
export interface Label {
  x: number;
  y: number;
  /** Whose badge it shows. */
  seat?: number;
  text?: string;
  look?: 'good' | 'bad';
}

/** Large words across the top of the scene. They pop in whenever the title changes. */
export interface Banner {
  title: string;
  line?: string;
}

interface Showing<Data> {
  /** In seat order. */
  plates: readonly Plate<Data>[];
  labels?: readonly Label[];
  banner?: Banner;
}

type PartyPlay = Play<PartyOptions, PartySimulation>;

/** Online, every seat has a name and few have a key, so one's own needs pointing out. */
const isYou = ({ isLive, you }: PartyPlay, seat: number) => Boolean(isLive) && seat === you;

/** The HUD of a party game. `Readout` fills each plate's slot; size what it draws in `em`, and colour it `var(--seat)`. */
export function createPartyHud<Data extends object>(
  controls: readonly Control[],
  Readout: (props: Data) => ComponentChildren,
) {
  const plates = signal<readonly (Plate<Data> & { isComputer: boolean })[]>([]);
  const labels = signal<readonly Label[]>([]);
  const banner = signal<Banner | undefined>(undefined);
  const strip = createRef<HTMLDivElement>();
  /** CSS pixels at the foot of the page that the scene keeps clear of. */
  let covered = 0;

  function Plates({ play }: { play: PartyPlay }) {
    return plates.value.map(({ readout, ...plate }, seat) => (
      <SeatPlate
        key={seat}
        seat={seat}
        name={play.nameOf(seat)}
        control={controls[play.shown.indexOf(seat)]}
        isYou={isYou(play, seat)}
        {...plate}
      >
        <Readout {...readout} />
      </SeatPlate>
    ));
  }

  function Labels({ play }: { play: PartyPlay }) {
    return labels.value.map(({ x, y, seat, text, look }, index) => (
      <div key={index} class={`figure-label ${look ?? ''}`} style={`--x: ${x}px; --y: ${y}px`} aria-hidden="true">
        {text && (
          <b key={text} class="outlined">
            {text}
          </b>
        )}
        {seat !== undefined && (isYou(play, seat) ? <YouTag seat={seat} /> : <SeatBadge seat={seat} />)}
      </div>
    ));
  }

  function BannerWords() {
    if (!banner.value) return null;
    const { title, line } = banner.value;
    return (
      <p key={title} class="party-banner">
        <b class="outlined">{title}</b>
        {line && <span>{line}</span>}
      </p>
    );
  }

  return {
    /** A view's `Hud`, or a part of it: `children` lie over the labels and under the plates. */
    Hud: ({ play, children }: { play: PartyPlay; children?: ComponentChildren }) => (
      <div class="party">
        {controls.length === 1 && <div class="anywhere" {...pressable(controls[0])} />}
        <Labels play={play} />
        {children}
        <BannerWords />
        <div class="plates" ref={strip} role="group" aria-label={t('seats')}>
          <Plates play={play} />
        </div>
      </div>
    ),

    /** Call it on every frame. Only what has changed is rendered. */
    show({ simulation: { seating } }: PartyPlay, next: Showing<Data>) {
      publish(
        plates,
        next.plates.map((plate, seat) => ({ ...plate, isComputer: seating.isComputer[seat] })),
      );
      publish(
        labels,
        next.labels?.map((label) => ({ ...label, x: Math.round(label.x), y: Math.round(label.y) })) ?? [],
      );
      publish(banner, next.banner);
    },

    /** The part of the page that neither a menu nor the plates cover, for `fitLens`. Call it once a frame. */
    clearOf({ screen, area, clear, elapsed }: Omit<Frame, 'events'>): Rect {
      const height = screen === 'playing' || screen === 'paused' ? (strip.current?.offsetHeight ?? 0) : 0;
      covered = screen === 'paused' || prefersReducedMotion() ? height : smooth(covered, height, GLIDE, elapsed);
      return { ...clear, height: Math.min(clear.height, area.y + area.height - covered - clear.y) };
    },
  };
}
