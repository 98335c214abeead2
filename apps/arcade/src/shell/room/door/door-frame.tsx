import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { POSES } from '../../../art/cast/poses.ts';
import { STAGE_POSES } from '../../../art/cast/stage-poses.ts';
import type { NightState } from '../../../town/night/figures.ts';
import { dockRef } from '../../browser/display.ts';
import { useNightScene } from '../../lobby/use-night-scene.ts';
import { StreetPage } from '../../night/street-page.tsx';
import { goToLobby } from '../../routing/navigation.ts';
import { BackButton } from '../../widgets/buttons.tsx';

const GREETERS = ['doc', 'ruby', 'bull'] as const;
const MOODS = {
  glad: [STAGE_POSES.clap, POSES.wave, STAGE_POSES.proud],
  sorry: [POSES.doze, POSES.sulk, POSES.sulk],
};

interface DoorFrameProps {
  title: string;
  screen?: string;
  mood?: keyof typeof MOODS;
  children: ComponentChildren;
}

/** A page outside any room, with three of the cast waiting in the street. */
export function DoorFrame({ title, screen = 'rooms', mood = 'glad', children }: DoorFrameProps) {
  const figures = GREETERS.map((character, id) => ({ id, character, points: 0, place: 1, pose: MOODS[mood][id] }));
  useNightScene(useMemo((): NightState => ({ phase: 'join', figures }), [mood]));
  return (
    <StreetPage {...{ screen, title }} onBack={goToLobby}>
      <section class="panel dock door-frame" ref={dockRef} aria-labelledby="title">
        <header>
          <BackButton />
          <h1 id="title">{title}</h1>
        </header>
        <div class="scrolls">{children}</div>
      </section>
    </StreetPage>
  );
}
