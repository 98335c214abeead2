import { useState } from 'preact/hooks';
import type { NightGame } from '../../night/night.ts';
import { fixturesOf } from '../../night/programme.ts';
import { useFocus } from '../browser/hooks.ts';
import { ChoicePage, describeFixture, GameFace, type ChoiceProps } from './choice-page.tsx';
import { t } from './words.ts';

interface Offer {
  game: NightGame;
  title?: string;
  played: number;
  onPick(this: void): void;
}

function Offers({ offers }: { offers: readonly Offer[] }) {
  const focused = useFocus<HTMLButtonElement>();
  const freshest = offers.toSorted((one, other) => one.played - other.played)[0];
  return (
    <div class="night-games">
      {offers.map((offer, index) => (
        <button
          key={index}
          class="game-card"
          style={{ '--tint': offer.game.tint }}
          ref={offer === freshest ? focused : undefined}
          onClick={offer.onPick}
        >
          <GameFace game={offer.game} title={offer.title} />
          {offer.played > 0 && <span class="label">{t('pick.played', { count: offer.played })}</span>}
        </button>
      ))}
    </div>
  );
}

/** Anyone picks any game, and then its track if it has several. */
export function Pick({ night, games, onChosen, onBack }: ChoiceProps) {
  const [opened, setOpened] = useState<NightGame>();
  const playedOf = ({ id }: NightGame) => night.played.filter(({ game }) => game === id);

  function offerGame(game: NightGame): Offer {
    const fixtures = fixturesOf(game, night.players);
    return {
      game,
      played: playedOf(game).length,
      onPick: () => (fixtures.length > 1 ? setOpened(game) : onChosen(fixtures[0])),
    };
  }

  const offerFixtures = (game: NightGame) =>
    fixturesOf(game, night.players).map((fixture): Offer => {
      const title = describeFixture(game, night, fixture);
      const played = playedOf(game).filter((other) => describeFixture(game, night, other) === title).length;
      return { game, title, played, onPick: () => onChosen(fixture) };
    });

  return (
    <ChoicePage
      night={night}
      title={t(opened ? 'pick.setup' : 'pick')}
      onBack={opened ? () => setOpened(undefined) : onBack}
    >
      <Offers key={opened?.id} offers={opened ? offerFixtures(opened) : games.map(offerGame)} />
    </ChoicePage>
  );
}
