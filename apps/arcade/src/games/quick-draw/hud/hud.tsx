import './hud.css';
import './lanes.css';
import './seats.css';
import { signal } from '@preact/signals';
import { ease, tween } from '@sundown/core';
import type { PerspectiveCamera } from 'three';
import type { Control } from '../../../input/control.ts';
import { pressable } from '../../../input/pressable.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { publish } from '../../../ui/publish.ts';
import type { Frame, ViewSetup } from '../../presentation.ts';
import type { Voided } from '../../referee-rules.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import { isDuel, posterOf, type QuickDraw, type QuickDrawOptions, type State } from '../rules/modes.ts';
import { faceOf } from '../view/faces.ts';
import type { Framing } from '../view/scene/framing.ts';
import type { Picker } from '../view/scene/picking.ts';
import type { CloseUp } from '../view/showdown/close-ups.ts';
import { anchored, anchorsOf, type Anchor } from './anchors.ts';
import { TauntBubble } from './duel/taunt-bubble.tsx';
import { TrickSigns } from './duel/tricks.tsx';
import { advanceFloaters, type Floater } from './floaters.ts';
import { narrate, narrateTrick } from './narrate.ts';
import { BannerWords, ScorePanel, StreetPanels, WantedPoster } from './panels.tsx';
import { readoutOf, type Readout } from './readout.ts';
import { DuellistButton, LaneButton, type Pressable } from './targets.tsx';
import { voidLine, type Audience } from './words.ts';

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

/** What the HUD needs of the picture, to lay its buttons over it. */
interface SceneUnderHud {
  camera: PerspectiveCamera;
  framing: Framing;
  picker: Picker;
}

export function createHud(setup: ViewSetup<QuickDrawOptions>, controls: readonly Control[], picture: SceneUnderHud) {
  const { options, seats, shown } = setup;
  const poster = options.mode === 'bounty' ? posterOf(options) : undefined;
  const wanted = poster && { poster, picture: faceOf(poster.id) };
  // Taken now, so that no frame of play waits for one.
  if (isDuel(options)) for (const { character } of seats) faceOf(character);
  if (isDuel(options) && seats.length === 1) for (const { id } of RIVALS) faceOf(id);
  const closeUpOf = signal<CloseUp['of'] | undefined>(undefined);
  const readout = signal<Readout | undefined>(undefined);
  const anchors = signal<Anchor[]>([]);
  const floaters = signal<Floater[]>([]);
  /** Of the round in play, or just played. */
  const voids = signal<Voided[]>([]);
  let area: Rect;

  const controlOf = (lane: number): Control | undefined => controls[isDuel(options) ? shown.indexOf(lane) : lane];

  /** A duellist who is alone at this screen fires by a tap anywhere. */
  function pressesOf(lane: number): Pressable | undefined {
    const control = controls.length === 1 ? controls[0] : controlOf(lane);
    return control && pressable(control);
  }

  /**
   * Figures reach into each other's strips, so a tap on the picture goes to whoever it is on. In a crowd it goes to
   * the strip, or a neighbour's arm would take it.
   */
  function pressableStrip(strip: number): Pressable {
    return {
      ...pressesOf(strip),
      onPointerDown(event) {
        const isOnPicture = event.target === event.currentTarget;
        const lane = isOnPicture && !picture.framing.isCrowd ? picture.picker.laneAt(event, area, strip) : strip;
        (pressesOf(lane) ?? pressesOf(strip))?.onPointerDown?.(event);
      },
    };
  }

  function Floaters() {
    return floaters.value.map((floater) => (
      <FloatingWords key={floater.lane} floater={floater} anchor={anchors.value[floater.lane]} />
    ));
  }

  function Hud({ play }: { play: Audience }) {
    if (!readout.value) return null;
    const { street, duellists, banner, trick, taunt } = readout.value;
    return (
      <div
        class={`quick-draw ${picture.framing.isCrowd ? 'crowded' : ''} ${closeUpOf.value ? `close-up of-${closeUpOf.value}` : ''}`}
      >
        {anchors.value.map((anchor, index) => {
          const strip = { anchor, presses: pressableStrip(index) };
          if (street) return <LaneButton key={index} lane={street.lanes[index]} control={controls[index]} {...strip} />;
          const isVoid = voids.value.some(({ seat }) => seat === index);
          return (
            <DuellistButton
              key={index}
              duellist={duellists![index]}
              isVoid={isVoid}
              control={controlOf(index)}
              {...strip}
            />
          );
        })}
        {seats.length === 1 && <ScorePanel {...readout.value} />}
        {street && <StreetPanels {...street} />}
        {wanted && street?.showsPoster && <WantedPoster {...wanted} />}
        {banner && <BannerWords key={banner.title} {...banner} />}
        {trick && <TrickSigns {...trick} />}
        {taunt && <TauntBubble {...taunt} />}
        {voids.value.length > 0 && (
          <div class="panel voids">
            {voids.value.map((voided) => (
              <p key={voided.seat}>{voidLine(voided, play)}</p>
            ))}
          </div>
        )}
        <Floaters />
      </div>
    );
  }

  return {
    Hud,
    begin(state: State, audience: Audience) {
      readout.value = readoutOf(state, audience);
      floaters.value = [];
      voids.value = [];
    },
    update(state: State, audience: Audience, frame: Frame<QuickDraw>, closeUp: CloseUp | undefined) {
      const { events, elapsed } = frame;
      area = frame.area;
      const next = readoutOf(state, audience);
      const lanesBefore = readout.peek()?.street?.lanes;
      // Those who are still walking in can't be shot, so the buttons don't name them yet.
      if (next.street && lanesBefore && state.flow.phase === 'entrance') {
        next.street.lanes = lanesBefore.map(({ label }) => ({ label }));
      }
      narrateTrick(next.trick, readout.peek()?.trick);
      closeUpOf.value = closeUp?.of;
      publish(readout, next);
      publish(anchors, anchorsOf(picture.camera, picture.framing, area));
      publish(floaters, advanceFloaters(floaters.peek(), events, elapsed, audience.speed));
      for (const event of events) {
        if (event.type === 'start') publish(voids, []);
        if (event.type === 'void') publish(voids, [...voids.peek().filter(({ seat }) => seat !== event.seat), event]);
        narrate(event, state, audience);
      }
    },
  };
}
