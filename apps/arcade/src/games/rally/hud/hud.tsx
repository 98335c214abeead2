import type { ComponentChildren } from 'preact';
import { CountIn } from '../../../ui/count-in.tsx';
import { seatStyle } from '../../../ui/seat-badge.tsx';
import { t } from '../messages/play.ts';
import { MOST_AT_ONCE } from '../rules/world/options.ts';
import { isQuartered } from '../view/camera/split-screen.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { isSharing } from '../view/karts/liveries.ts';
import { showsButtons } from './assists.ts';
import { CameraSwitch } from './camera-switch.tsx';
import type { Dashboard } from './dashboard.ts';
import { ButtonsSwitch, ItemDial, LookBack, Pedals, SpurDial, Steering } from './driving.tsx';
import type { Gauges } from './gauges.ts';
import { Notices, Position, ReadyUp, Timing } from './instruments.tsx';
import { Minimap } from './minimap.tsx';
import { RaceBoard } from './race-board.tsx';
import { CupStandings, LiveStandings } from './standings.tsx';
import { minutesAndSeconds } from './words.ts';
import './hud.css';
import './driving.css';
import './split-screen.css';
import './tables.css';
import './camera-switch.css';
import './forced-colours.css';

interface HudProps {
  play: RallyPlay;
  dashboard: Dashboard;
}

interface InstrumentsProps extends HudProps {
  gauges: Gauges;
  viewport: number;
  /** Quarters share one map. */
  isQuarter: boolean;
}

/** The instruments over one viewport. */
function Instruments({ play, dashboard, gauges, viewport, isQuarter }: InstrumentsProps) {
  const { options, shown, watching } = play;
  // A room gives a seat back at a press, so the buttons stay.
  const isToldByRoom = play.isLive && shown.includes(gauges.seat);
  const isDrivenHere = !watching && shown.includes(gauges.seat) && (isToldByRoom || !gauges.isHandedOver.value);
  const controls = isDrivenHere ? dashboard.controls[shown.indexOf(gauges.seat)] : undefined;
  const hasButtons = controls && showsButtons(controls);
  const fight = gauges.fight.value;
  const name = isSharing(play, gauges.seat) ? play.nameOf(gauges.seat) : undefined;
  return (
    <div
      class={`viewport ${hasButtons ? 'with-buttons' : ''} ${name ? 'named' : ''}`}
      style={seatStyle(gauges.seat)}
      {...(name && { role: 'group', 'aria-label': name })}
    >
      {dashboard.phase.value === 'waiting' && <ReadyUp gauges={gauges} controls={controls} />}
      <Position name={name} gauges={gauges} viewport={viewport} />
      <Timing gauges={gauges} viewport={viewport} />
      <Notices gauges={gauges} controls={controls} />
      {gauges.isHandedOver.value && !isToldByRoom && (
        <p class="handed-over" role="status">
          {t('handedOver')}
        </p>
      )}
      {gauges.isRacing.value && (
        <>
          <div class="corner left map">
            {!isQuarter && <Minimap minimap={dashboard.minimap} play={play} followed={gauges.seat} />}
            {shown.length === 1 && controls && <ButtonsSwitch />}
          </div>
          {fight && <fight.Behind />}
          {hasButtons && <Steering controls={controls} />}
          <div class="corner bottom right tools" inert={!controls}>
            <SpurDial gauges={gauges} control={controls?.spur} />
            {options.mode !== 'trial' && <ItemDial gauges={gauges} control={controls?.item} />}
            {hasButtons && <Pedals controls={controls} />}
            {hasButtons && <LookBack control={controls.lookBack} />}
          </div>
        </>
      )}
    </div>
  );
}

export function Hud({ play, dashboard, children }: HudProps & { children: ComponentChildren }) {
  const { panel, title, atPodium, countIn, canFollow, following } = dashboard;
  const gauges = dashboard.gauges.value;
  const isQuarter = isQuartered(gauges.length, dashboard.hasHeats);
  const split = isQuarter ? 'shared quarters' : gauges.length > 1 ? 'shared' : '';
  return (
    <>
      {children}
      <div class={`viewports ${split}`} data-count={gauges.length} hidden={atPodium.value}>
        {gauges.map((own, viewport) => (
          <Instruments key={own.seat} {...{ play, dashboard, viewport, isQuarter }} gauges={own} />
        ))}
        {gauges.length === MOST_AT_ONCE ? (
          <Minimap minimap={dashboard.minimap} play={play} />
        ) : (
          isQuarter && <RaceBoard play={play} dashboard={dashboard} />
        )}
      </div>
      {title.value && (
        <div class="track-title">
          <h2>{title.value}</h2>
          {dashboard.phase.value === 'waiting' && (
            <small role="timer">{t('grid.startsIn', { time: minutesAndSeconds(dashboard.waitLeft.value) })}</small>
          )}
        </div>
      )}
      <CountIn word={countIn.word} />
      {panel.value === 'live' && <LiveStandings play={play} dashboard={dashboard} />}
      {panel.value === 'cup' && <CupStandings play={play} dashboard={dashboard} />}
      {canFollow.value && !atPodium.value && <CameraSwitch play={play} following={following} />}
    </>
  );
}
