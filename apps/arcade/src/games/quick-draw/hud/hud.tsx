import './hud.css';
import './lanes.css';
import './seats.css';
import { signal, type Signal } from '@preact/signals';
import { ease, tween } from '@sundown/core';
import { bust, photograph } from '../../../art/portrait.ts';
import { pressable } from '../../../input/pressable.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { currentStage } from '../../../stage/stage.ts';
import type { Rect } from '../../../stage/viewport.ts';
import type { Frame } from '../../presentation.ts';
import { controlsFor } from '../controls.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions, type State } from '../rules/modes.ts';
import type { FilmSet } from '../view/film-set.ts';
import { anchored, anchorsOf, type Anchor } from './anchors.ts';
import { advanceFloaters, type Floater } from './floaters.ts';
import { narrate } from './narrate.ts';
import { BannerWords, ScorePanel, StreetPanels, WantedPoster } from './panels.tsx';
import { readoutOf, type Readout } from './readout.ts';
import { LaneButton, SeatButton, type Pressable } from './targets.tsx';

/** Renders only when the data has really changed. */
function publish<Data>(target: Signal<Data>, data: Data) {
  if (JSON.stringify(data) !== JSON.stringify(target.peek())) target.value = data;
}

function FloatingWords({ floater, anchor }: { floater: Floater; anchor: Anchor }) {
  const { text, note, look, hurts, progress } = floater;
  const moved = prefersReducedMotion() ? 0.5 : progress;
  const pop = tween(moved, { duration: 0.12, from: 0.6, ease: ease.outBack });
  const opacity = tween(progress, { delay: 0.8, duration: 0.2, from: 1, to: 0 });
  const style = `${anchored(anchor)} --rise: ${ease.outCubic(moved)}; --pop: ${pop}; opacity: ${opacity}`;
  return (
    <>
      {hurts && <div class="wound" style={`opacity: ${1 - progress}`} />}
      <div class={`floater ${look}`} style={style} aria-hidden="true">
        <b class="outlined">{text}</b>
        {note && <span>{note}</span>}
      </div>
    </>
  );
}

export function createHud(options: QuickDrawOptions, set: FilmSet) {
  const controls = controlsFor(options);
  const poster = options.mode === 'bounty' ? posterOf(options) : undefined;
  const wanted = poster && { poster, picture: photograph(currentStage(), bust(poster.id)) };
  const readout = signal<Readout | undefined>(undefined);
  const anchors = signal<Anchor[]>([]);
  const floaters = signal<Floater[]>([]);
  let area: Rect;

  /** Against the computer there is one control for both seats. */
  const controlOf = (lane: number) => controls[lane] ?? controls[0];

  /** Figures reach into each other's strips, so a tap on the picture goes to whoever it is on. */
  function pressableStrip(strip: number): Pressable {
    return {
      ...pressable(controlOf(strip)),
      onPointerDown(event) {
        const isOnPicture = event.target === event.currentTarget;
        const lane = isOnPicture ? set.picker.laneAt(event, area, strip) : strip;
        pressable(controlOf(lane)).onPointerDown(event);
      },
    };
  }

  function Floaters() {
    return floaters.value.map((floater) => (
      <FloatingWords key={floater.lane} floater={floater} anchor={anchors.value[floater.lane]} />
    ));
  }

  function Hud() {
    if (!readout.value) return null;
    const { street, seats, banner } = readout.value;
    const hasScore = options.mode !== 'duel' || options.players === '1';
    return (
      <div class="quick-draw">
        {anchors.value.map((anchor, index) => {
          const strip = { anchor, control: controlOf(index), presses: pressableStrip(index) };
          if (street) return <LaneButton key={index} lane={street.lanes[index]} {...strip} />;
          return <SeatButton key={index} seat={seats![index]} isOwn={index in controls} {...strip} />;
        })}
        {hasScore && <ScorePanel {...readout.value} />}
        {street && <StreetPanels {...street} />}
        {wanted && street?.showsPoster && <WantedPoster {...wanted} />}
        {banner && <BannerWords key={banner.title} {...banner} />}
        <Floaters />
      </div>
    );
  }

  return {
    Hud,
    begin(state: State, speed: number) {
      readout.value = readoutOf(state, speed);
      floaters.value = [];
    },
    update(state: State, speed: number, frame: Frame<QuickDraw>) {
      const { events, elapsed } = frame;
      area = frame.area;
      const next = readoutOf(state, speed);
      const lanesBefore = readout.peek()?.street?.lanes;
      // Those who are still walking in can't be shot, so the buttons don't name them yet.
      if (next.street && lanesBefore && state.phase === 'entrance') {
        next.street.lanes = lanesBefore.map(({ label }) => ({ label }));
      }
      publish(readout, next);
      publish(anchors, anchorsOf(set, area));
      publish(floaters, advanceFloaters(floaters.peek(), events, elapsed, speed));
      for (const event of events) narrate(event, state, speed);
    },
  };
}
