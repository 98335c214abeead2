import './choice.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../games/game.ts';
import { countsDouble, type Fixture, type Night, type NightGame } from '../../night/night.ts';
import { fixturesOf } from '../../night/programme.ts';
import { standingsOf } from '../../night/standings.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { dockRef, stage } from '../browser/display.ts';
import { useNightScene } from '../lobby/use-night-scene.ts';
import { BackButton } from '../widgets/buttons.tsx';
import { lettersOf } from '../../ui/letters.ts';
import type { LocalNight } from './stored-night.ts';
import { sceneOf, StreetPage } from './street-page.tsx';
import { t } from './words.ts';

export interface ChoiceProps {
  night: LocalNight;
  games: readonly NightGame[];
  onChosen(this: void, fixture: Fixture): void;
  onBack(this: void): void;
}

/** `Game 5 of 5`, and the mark of the last. */
export const GameNumber = ({ night }: { night: Night }) => (
  <span class="game-number">
    <span class="label">{t('gameOf', { number: night.played.length + 1, length: night.length })}</span>
    {countsDouble(night, night.played.length) && <b class="chip">{t('double')}</b>}
  </span>
);

/** What tells this fixture from the game's others, such as its track. Empty if there are none. */
export function describeFixture(game: NightGame, night: Night, { options }: Pick<Fixture, 'options'>): string {
  const others = fixturesOf(game, night.players);
  return game.options
    .filter(({ key }) => others.some((other) => other.options[key] !== options[key]))
    .flatMap(({ key, choices }) => choices.find(({ value }) => value === options[key])?.label() ?? [])
    .join(' · ');
}

/** The inside of a game's card, as in the lobby. */
export const GameFace = ({ game, title = game.title() }: { game: Game; title?: string }) => (
  <>
    <img src={drawPortrait(stage, game.id)} alt="" />
    <span class="game-title" style={lettersOf(title)}>
      {title}
    </span>
  </>
);

interface ChoicePageProps extends Pick<ChoiceProps, 'onBack'> {
  night: Night;
  title: string;
  children: ComponentChildren;
}

export function ChoicePage({ night, title, onBack, children }: ChoicePageProps) {
  useNightScene(useMemo(() => sceneOf('standings', standingsOf(night)), [night]));
  return (
    <StreetPage onBack={onBack}>
      <section class="panel dock bottom night-choice" ref={dockRef} aria-labelledby="title">
        <header>
          <BackButton onBack={onBack} />
          <h1 id="title">{title}</h1>
          <GameNumber night={night} />
        </header>
        <div class="scrolls">{children}</div>
      </section>
    </StreetPage>
  );
}
