import type { ComponentChildren } from 'preact';
import { CountIn } from '../../../ui/count-in.tsx';
import { t } from '../messages/play.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { CameraSwitch } from './camera-switch.tsx';
import { playerControls } from './controls.ts';
import { type Dashboard, showsButtons } from './dashboard.ts';
import { ButtonsSwitch, ItemDial, Pedals, SpurDial, Steering } from './driving.tsx';
import type { Gauges } from './gauges.ts';
import { Notices, Position, Timing } from './instruments.tsx';
import { Minimap } from './minimap.tsx';
import { CupStandings, LiveStandings } from './standings.tsx';
import './hud.css';
import './driving.css';
import './tables.css';
import './camera-switch.css';
import './forced-colours.css';

interface HudProps {
  play: RallyPlay;
  dashboard: Dashboard;
}

/** The instruments over one viewport. */
function Instruments({ play, dashboard, gauges, viewport }: HudProps & { gauges: Gauges; viewport: number }) {
  const { options, seats, shown, watching } = play;
  const isDrivenHere = !watching && shown.includes(gauges.seat) && !gauges.isHandedOver.value;
  const controls = isDrivenHere ? playerControls(shown.length).at(shown.indexOf(gauges.seat)) : undefined;
  const hasButtons = showsButtons.value && controls;
  return (
    <div class={`viewport ${hasButtons ? 'with-buttons' : ''}`}>
      <Position gauges={gauges} viewport={viewport} field={seats.length} />
      <Timing gauges={gauges} viewport={viewport} />
      <Notices gauges={gauges} controls={controls} />
      {gauges.isHandedOver.value && (
        <p class="handed-over" role="status">
          {t('handedOver')}
        </p>
      )}
      {gauges.isRacing.value && (
        <>
          <div class="corner left map">
            <Minimap minimap={dashboard.minimap} play={play} followed={gauges.seat} />
            {shown.length === 1 && controls && <ButtonsSwitch />}
          </div>
          {hasButtons && <Steering controls={controls} />}
          <div class="corner bottom right tools" inert={!controls}>
            <SpurDial gauges={gauges} control={controls?.spur} />
            {options.mode !== 'trial' && <ItemDial gauges={gauges} control={controls?.item} />}
            {hasButtons && <Pedals controls={controls} />}
          </div>
        </>
      )}
    </div>
  );
}

export function Hud({ play, dashboard, children }: HudProps & { children: ComponentChildren }) {
  const { panel, title, atPodium, countIn, canFollow, following } = dashboard;
  const gauges = dashboard.gauges.value;
  return (
    <>
      {children}
      <div class={`viewports ${gauges.length > 1 ? 'shared' : ''}`} data-count={gauges.length} hidden={atPodium.value}>
        {gauges.map((own, viewport) => (
          <Instruments key={own.seat} play={play} dashboard={dashboard} gauges={own} viewport={viewport} />
        ))}
      </div>
      {title.value && <h2 class="track-title">{title.value}</h2>}
      <CountIn word={countIn.word} />
      {panel.value === 'live' && <LiveStandings play={play} dashboard={dashboard} />}
      {panel.value === 'cup' && <CupStandings play={play} dashboard={dashboard} />}
      {canFollow.value && !atPodium.value && <CameraSwitch play={play} following={following} />}
    </>
  );
}
