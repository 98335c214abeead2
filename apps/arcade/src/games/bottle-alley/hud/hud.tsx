import './hud.css';
import { signal } from '@preact/signals';
import { clamp } from '@sundown/core';
import type { PerspectiveCamera, Vector3 } from 'three';
import { projectToPage } from '../../../stage/lens.ts';
import { publish } from '../../../ui/publish.ts';
import { SeatBadge, seatStyle } from '../../../ui/seat-badge.tsx';
import { Stat } from '../../../ui/stat.tsx';
import type { PartyOptions } from '../../common/party/party.ts';
import { inRealTime } from '../../contract.ts';
import { isEndUnconfirmed } from '../../party-view/ending.ts';
import { createPartyHud, type Label } from '../../party-view/hud.tsx';
import { partyHeadline } from '../../party-view/results.tsx';
import type { Frame, Play, ViewSetup } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import { heatOf, jamOf, phaseAt, type GalleryEvent } from '../rules/gallery.ts';
import { sightOf } from '../rules/rail.ts';
import type { BottleAlley } from '../rules/simulation.ts';
import { ROUNDS, SIGHT_RADIUS, SWEEP } from '../rules/tuning.ts';
import { inWorld, type Framing } from '../view/framing.ts';
import type { Gunners } from '../view/gunners.ts';
import { bannerOf } from './banner.ts';
import { controls } from './controls.ts';
import { createFloaters } from './floaters.ts';
import { narrate } from './narrate.ts';
import { plateOf, Readout } from './readout.tsx';

type AlleyPlay = Play<PartyOptions, BottleAlley>;
type ToPage = (point: Vector3) => { x: number; y: number };

interface SceneParts {
  camera: PerspectiveCamera;
  framing: Framing;
  gunners: Gunners;
}

export function createHud(
  { options, seats, shown }: ViewSetup<PartyOptions>,
  { camera, framing, gunners }: SceneParts,
) {
  const party = createPartyHud(controls(options, shown.length), Readout);
  const floaters = createFloaters();
  /** Bound straight to attributes, so that they move without a render. */
  const sights = seats.map(() => ({ style: signal(''), look: signal('') }));
  const points = seats.map(() => ({ style: signal('display: none'), text: signal('') }));
  const round = signal({ number: 1, left: 1 });

  function placeSight(play: AlleyPlay, seat: number, time: number, toPage: ToPage) {
    const { gallery, seating } = play.simulation;
    const point = inWorld(framing.shape, sightOf(gallery.state.round, seat, time));
    const { x, y } = toPage(point);
    const radius = toPage(point.setX(point.x + SIGHT_RADIUS * framing.shape.size)).x - x;
    const heat = heatOf(gallery, seat, time).toFixed(2);
    sights[seat].style.value =
      `${seatStyle(seat)} --index: ${seat}; --heat: ${heat}; font-size: ${Math.round(radius)}px; translate: ${x}px ${y}px`;
    const looks = {
      rival: shown.length > 0 && (!shown.includes(seat) || seating.isComputer[seat]),
      jammed: jamOf(gallery, seat, time),
      firing: gallery.Trigger.isDown[gallery.guns[seat]],
      gathered: phaseAt(gallery, time) !== 'sweep',
      gone: gallery.state.isOver || gallery.state.jugTakers.length > 0,
    };
    const classes = Object.entries(looks).flatMap(([name, applies]) => (applies ? name : []));
    sights[seat].look.value = ['alley-sight', ...classes].join(' ');
  }

  function placePoints(seat: number, toPage: ToPage) {
    const floater = floaters.points.get(seat);
    const { style, text } = points[seat];
    if (!floater) return void (style.value = 'display: none');
    const { x, y } = toPage(framing.station(floater.station));
    style.value = `${seatStyle(seat)} --age: ${Math.round(floater.age)}; left: ${x}px; top: ${y}px`;
    text.value = floater.sum === 0 ? t('boom') : t('points', { points: floater.sum });
  }

  function labelOf(play: AlleyPlay, seat: number, toPage: ToPage, unconfirmed: readonly GalleryEvent[]): Label {
    const { gallery } = play.simulation;
    const isUnconfirmed = unconfirmed.some((event) => event.type === 'jam' && event.seat === seat);
    const jam = isUnconfirmed ? undefined : jamOf(gallery, seat, gallery.state.now);
    const beaten = floaters.beaten.get(seat);
    const text = jam ? t(`jam.${jam}`) : beaten && t('beaten', { time: inRealTime(beaten.by, play.speed) });
    const { x, y } = toPage(gunners.topOf(seat));
    return { x, y, text: gallery.state.isOver ? undefined : text, look: jam && 'bad' };
  }

  function RoundPanel() {
    const { number, left } = round.value;
    return (
      <div class="corner top left">
        <div class="panel alley-round">
          <Stat label={t('round')}>{t('round.of', { round: number, of: ROUNDS.length })}</Stat>
          <span class="alley-clock" style={`--left: ${left}`} />
        </div>
      </div>
    );
  }

  return {
    clearOf: (frame: Frame<BottleAlley>) => party.clearOf(frame),
    Hud: ({ play }: { play: AlleyPlay }) => (
      <party.Hud play={play}>
        <div class="alley-marks" aria-hidden="true">
          {sights.map(({ style, look }, seat) => (
            <div key={seat} class={look} style={style}>
              <i />
              <SeatBadge seat={seat} />
            </div>
          ))}
          {points.map(({ style, text }, seat) => (
            <div key={seat} class={`alley-points ${shown.includes(seat) ? 'own' : ''}`} style={style}>
              <SeatBadge seat={seat} />
              <b class="outlined">{text}</b>
            </div>
          ))}
        </div>
        <RoundPanel />
      </party.Hud>
    ),
    begin: () => floaters.clear(),
    update(play: AlleyPlay, { events, unconfirmed = [], withdrawn = [], elapsed, time, area }: Frame<BottleAlley>) {
      const { gallery } = play.simulation;
      const { index, closesAt } = gallery.state.round;
      const toPage: ToPage = (point) => projectToPage(camera, area, point);
      for (const event of withdrawn) floaters.forget(event);
      floaters.update(events, elapsed);
      for (const event of events) narrate(event, gallery, play);
      for (const seat of seats.keys()) {
        placeSight(play, seat, time, toPage);
        placePoints(seat, toPage);
      }
      publish(round, { number: index + 1, left: +clamp((closesAt - time) / SWEEP, 0, 1).toFixed(2) });
      const result = isEndUnconfirmed(unconfirmed) ? undefined : play.simulation.result();
      const banner = bannerOf(gallery, play, unconfirmed);
      party.show(play, {
        plates: seats.map((_, seat) => plateOf(gallery, seat)),
        labels: seats.map((_, seat) => labelOf(play, seat, toPage, unconfirmed)),
        banner: banner && result && seats.length > 1 ? { ...banner, line: partyHeadline(result, play) } : banner,
      });
    },
  };
}
