import './hud.css';
import { signal } from '@preact/signals';
import { Vector3, type PerspectiveCamera } from 'three';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { announce } from '../../../ui/announce.ts';
import type { PartyOptions } from '../../common/party/party.ts';
import { partyControls } from '../../party-view/controls.ts';
import { createPartyHud, type Banner, type Label } from '../../party-view/hud.tsx';
import { partyHeadline } from '../../party-view/results.tsx';
import type { Frame, Play, ViewSetup } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import { isOut, isOver, playersOf, standingOf, type CampEvent } from '../rules/camp.ts';
import type { HotDynamite } from '../rules/index.ts';
import type { Sight } from '../rules/sight.ts';
import { BREAK, TIME_LIMIT } from '../rules/tuning.ts';
import type { Ring } from '../view/ring.ts';
import { Marks, type MarksProps, type Pin } from './marks.tsx';
import { plateOf, Readout } from './plates.tsx';

export type DynamitePlay = Play<PartyOptions, HotDynamite>;
type Words = Pick<Label, 'text' | 'look'>;

export const controls = partyControls({ id: 'hot-dynamite', label: t.later('control') });

/** Milliseconds that a word about an event stays over its figure. */
const SHOUT = 650;
/** Metres up a figure at which its label hangs. */
const LABEL_HEIGHT = { standing: 3.45, sitting: 2.3 };

function shoutFor(event: CampEvent): Words | undefined {
  if (event.type === 'whiff' || event.type === 'fumble') return { text: t(`label.${event.type}`), look: 'bad' };
  if (event.type === 'comeback') return { text: t('label.comeback'), look: 'good' };
  if (event.type === 'throw' && event.isFastball) return { text: t('label.fastball'), look: 'good' };
  if (event.type === 'catch' && event.isCloseCall) return { text: t('label.closeCall'), look: 'good' };
  return event.type === 'flare' && event.isHit ? { text: t('label.flare'), look: 'good' } : undefined;
}

/** What a person at this screen should do now. */
function promptFor({ simulation: { camp } }: DynamitePlay, { hold, flight }: Sight, player: number, time: number) {
  const seat = camp.Player.seat[player];
  if (hold?.seat === seat && hold.aim) return t('prompt.throw');
  if (flight?.to === seat && !flight.isWhiffed) return t('prompt.catch');
  const isNewlyOut = isOut(camp, player) && camp.Out.hits[player] === 0 && time > camp.Player.blastedAt[player] + BREAK;
  return isNewlyOut && !isOver(camp) ? t('prompt.stoke') : undefined;
}

function afterBlast(play: DynamitePlay, seat: number) {
  const { camp } = play.simulation;
  const [name, lives] = [play.nameOf(seat), camp.Player.lives[playersOf(camp)[seat]]];
  if (lives > 0) return t('lives.left', { name, lives });
  return seat === play.you ? t('out.you') : t('out', { name });
}

function bannerOf(play: DynamitePlay, { fuse }: Sight): Banner | undefined {
  const { camp } = play.simulation;
  if (camp.state.endedAt === TIME_LIMIT) return { title: t('banner.time') };
  if (fuse || camp.state.sticks === 0) return undefined;
  const blasts = playersOf(camp).map((player) => camp.Player.blastedAt[player]);
  const line = afterBlast(play, blasts.indexOf(Math.max(...blasts)));

  if (isOver(camp) && standingOf(camp).length === 1)
    return { title: partyHeadline(play.simulation.result()!, play), line: t('banner.last') };
  return { title: t('banner.blast'), line };
}

function narrate(play: DynamitePlay, event: CampEvent, { flight }: Sight) {
  if (event.type === 'blast') announce(afterBlast(play, event.seat));
  if (event.type === 'comeback') announce(t('say.comeback', { name: play.nameOf(event.seat) }));
  // The rest come too fast to say for every seat.
  if (event.type === 'throw' && flight && play.shown.includes(flight.to))
    announce(t('say.throw', { name: play.nameOf(flight.to) }), true);
  if ((event.type === 'lit' || event.type === 'fumble') && play.shown.includes(event.seat)) {
    announce(t(`say.${event.type}`, { name: play.nameOf(event.seat) }), true);
  }
}

export function createHud({ options, shown }: ViewSetup<PartyOptions>, ring: Ring, camera: PerspectiveCamera) {
  const party = createPartyHud(controls(options, shown.length), Readout);
  const marks = signal<MarksProps | undefined>(undefined);
  const shouts = new Map<number, Words & { until: number; event: CampEvent }>();
  const CurrentMarks = () => marks.value && <Marks {...marks.value} />;

  return {
    Hud: ({ play }: { play: DynamitePlay }) => (
      <party.Hud play={play}>
        <CurrentMarks />
      </party.Hud>
    ),
    clearOf: (frame: Frame<HotDynamite>) => party.clearOf(frame),
    begin: () => shouts.clear(),

    hear(play: DynamitePlay, event: CampEvent, sight: Sight, time: number) {
      const words = shoutFor(event);
      if (words) shouts.set(event.seat, { ...words, until: time + SHOUT, event });
      narrate(play, event, sight);
    },

    forget: (event: CampEvent) => shouts.get(event.seat)?.event === event && shouts.delete(event.seat),

    /** Call it before the camera shakes, so that what is timed by holds still. */
    update(play: DynamitePlay, sight: Sight, area: Rect, time: number) {
      const { camp, seating } = play.simulation;
      const still = camera.clone();
      function pin(point: Vector3): Pin {
        const { x, y } = projectToPage(still, area, point);
        return { x, y, metre: projectToPage(still, area, new Vector3(1, 0, 0).add(point)).x - x };
      }
      const isPlayedHere = (seat: number) => !play.watching && shown.includes(seat) && !seating.isComputer[seat];
      const players = playersOf(camp);
      const labels = players.map((player, seat): Label => {
        const { x, y } = pin(ring.pointOf(seat, LABEL_HEIGHT[isOut(camp, player) ? 'sitting' : 'standing']));
        const shout = shouts.get(seat);
        const words =
          shout && time < shout.until
            ? shout
            : { text: isPlayedHere(seat) ? promptFor(play, sight, player, time) : undefined };
        return { x, y, seat, ...words };
      });
      party.show(play, {
        plates: players.map((player) => plateOf(camp, sight, player)),
        // In the winner's close-up, the others' badges would hang at the edge of the screen.
        labels: isOver(camp) ? [] : labels,
        banner: bannerOf(play, sight),
      });
      marks.value = {
        sight,
        ring,
        pin,
        isStoking: players.some((player, seat) => isOut(camp, player) && isPlayedHere(seat)),
      };
    },
  };
}
