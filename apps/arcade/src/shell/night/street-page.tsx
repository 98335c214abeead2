import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { isStartDown } from '../../input/pads.ts';
import type { NightState } from '../../town/night/figures.ts';
import type { NightScene } from '../../town/night/night-scene.ts';
import type { Standing } from '../../night/standings.ts';
import { seatStyle } from '../../ui/seat-badge.tsx';
import { useFrames } from '../../ui/use-frames.ts';
import { useBack, useScreen } from '../browser/hooks.ts';
import { BackButton, MuteButton } from '../widgets/buttons.tsx';
import { t } from './words.ts';

export const sceneOf = (phase: NightState['phase'], standings: readonly Standing[]): NightState => ({
  phase,
  figures: standings.map(({ player: { id, seat }, points, place }) => ({
    id,
    character: seat.character,
    points,
    place,
  })),
});

/** A name over each figure's hat. The panels say the same to a screen reader. */
export function NameTags({ scene, names }: { scene: NightScene; names: readonly string[] }) {
  const layer = useRef<HTMLDivElement>(null);
  useFrames(() => {
    for (const [seat, { head, room }] of scene.anchors().entries()) {
      const tag = layer.current?.children[seat] as HTMLElement | undefined;
      if (tag) Object.assign(tag.style, { left: `${head.x}px`, top: `${head.y}px`, maxWidth: `${room}px` });
    }
  });
  return (
    <div class="name-tags" ref={layer} aria-hidden="true">
      {names.map((name, seat) => (
        <bdi key={seat} class="tag" style={seatStyle(seat)}>
          {name}
        </bdi>
      ))}
    </div>
  );
}

interface NightTitleProps {
  title: string;
  onBack?(this: void): void;
  children?: ComponentChildren;
}

/** In the row of the mute button, for a page whose panel needs all the rest. */
export const NightTitle = ({ title, onBack, children }: NightTitleProps) => (
  <header class="panel night-title">
    <BackButton onBack={onBack} />
    <h1 id="title">{title}</h1>
    {children}
  </header>
);

interface StreetPageProps {
  screen?: string;
  title?: string;
  onBack(this: void): void;
  children: ComponentChildren;
}

/** What every page of the night has around it. */
export function StreetPage({ screen = 'night', title = t('title'), onBack, children }: StreetPageProps) {
  useScreen(screen, title);
  // Friends press Start to begin, and not to leave.
  useBack(() => (isStartDown() ? document.querySelector<HTMLElement>('.night-page .primary')?.click() : onBack()));
  return (
    <div class="night-page">
      {children}
      <div class="corner top right">
        <MuteButton />
      </div>
    </div>
  );
}
