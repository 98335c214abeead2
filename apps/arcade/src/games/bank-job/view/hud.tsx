import './hud.css';
import { signal } from '@preact/signals';
import { clamp } from '@sundown/core';
import { times } from '../../../art/mesh/patterns.ts';
import { formatNumber } from '../../../messages/format.ts';
import { announce } from '../../../ui/announce.ts';
import { publish } from '../../../ui/publish.ts';
import { Stat } from '../../../ui/stat.tsx';
import type { PartyOptions, PartyResult } from '../../common/party/party.ts';
import { createPartyHud } from '../../party-view/hud.tsx';
import type { ViewSetup } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import type { Phase } from '../rules/guard.ts';
import { timeOnTheJob, type HeistEvent } from '../rules/heist.ts';
import type { Figures } from '../rules/result.ts';
import { TIME_LIMIT, TUMBLERS } from '../rules/tuning.ts';
import { controls } from './controls.ts';
import { captionOf, headline, labelOf, tumblersShown, type Activity, type BankPlay } from './readout.ts';

interface OnPage {
  x: number;
  y: number;
}

/** Where the figures are on the page. `unit` is a metre beside the guard, in CSS pixels. */
interface Anchors {
  sign: OnPage & { unit: number };
  hats: readonly OnPage[];
}

/** A tumbler on a plate fills in this many steps, so that the plates seldom render. */
const FILL_STEPS = 10;

function Tumblers({ tumblers }: { tumblers: number }) {
  return (
    <span class="tumblers">
      {times(TUMBLERS, (index) => (
        <i key={index} class={tumblers >= index + 1 ? 'set' : ''} style={`--fill: ${clamp(tumblers - index, 0, 1)}`} />
      ))}
    </span>
  );
}

function bannerOf(play: BankPlay, result: PartyResult<Figures> | undefined) {
  if (!result) return undefined;
  return {
    title: t(result.rows.some(({ time }) => time > 0) ? 'banner.open' : 'banner.dawn'),
    line: headline(result, play),
  };
}

export function narrate(event: HeistEvent, { simulation: { heist }, shown, ...play }: BankPlay) {
  const { type } = event;
  if (type === 'doze' || type === 'feint' || type === 'stir' || type === 'turn') announce(t(`say.${type}`), true);
  if (!('seat' in event) || !shown.includes(event.seat)) return;
  const name = play.nameOf(event.seat);
  if (type === 'caught') announce(t('seat.caught', { name }));
  if (type === 'tumbler') announce(t('seat.tumbler', { name, tumblers: Math.floor(tumblersShown(heist, event.seat)) }));
}

export function createHud({ options, shown }: ViewSetup<PartyOptions>) {
  const party = createPartyHud(controls(options, shown.length), Tumblers);
  const sign = signal<{ phase: Phase; caption: string; style: string } | undefined>(undefined);
  const secondsLeft = signal(0);

  function Sign() {
    if (!sign.value) return null;
    const { phase, caption, style } = sign.value;
    return (
      <div class="guard-sign" data-phase={phase} style={style}>
        <b key={phase} aria-hidden="true">
          {phase !== 'look' && t(`sign.${phase}`)}
        </b>
        <span>{caption}</span>
      </div>
    );
  }

  function Clock() {
    return <Stat label={t('dawn')}>{formatNumber(secondsLeft.value)}</Stat>;
  }

  return {
    ...party,
    Hud: ({ play }: { play: BankPlay }) => (
      <party.Hud play={play}>
        <div class="corner top left">
          <div class="panel">
            <Clock />
          </div>
        </div>
        <Sign />
      </party.Hud>
    ),
    show(play: BankPlay, result: PartyResult<Figures> | undefined, activities: readonly Activity[], anchors: Anchors) {
      const { heist } = play.simulation;
      const { guard, isOver } = heist.state;
      const [x, y, unit] = [anchors.sign.x, anchors.sign.y, anchors.sign.unit].map(Math.round);
      const style = `left: ${x}px; top: ${y}px; --unit: ${unit}px`;
      publish(sign, isOver ? undefined : { phase: guard.phase, caption: captionOf(heist), style });
      secondsLeft.value = Math.ceil((TIME_LIMIT - timeOnTheJob(heist)) / 1000);
      party.show(play, {
        plates: activities.map((activity, seat) => {
          const tumblers = Math.floor(tumblersShown(heist, seat) * FILL_STEPS) / FILL_STEPS;
          return {
            readout: { tumblers },
            standing: t('standing', { tumblers: Math.floor(tumblers), all: TUMBLERS }),
            look: activity === 'caught' ? 'hurt' : activity === 'won' ? 'hot' : undefined,
            isDown: heist.Button.isDown[heist.robbers[seat]] > 0,
          };
        }),
        // In the winner's close-up, the others' badges would hang at the edge of the screen.
        labels: (isOver ? [] : activities).map((activity, seat) => ({
          seat,
          ...anchors.hats[seat],
          ...labelOf(heist, seat, activity),
        })),
        banner: bannerOf(play, result),
      });
    },
  };
}
