import { Choices } from '../../ui/choices.tsx';
import { nameOf } from './describe.ts';
import { charactersFor, recast, type Occupant, type Occupants } from './occupants.ts';
import { Portrait } from './portrait.tsx';
import { t } from './words.ts';

interface CharacterRowProps {
  occupants: Occupants;
  occupant: Occupant;
  onChange(this: void, occupants: Occupants): void;
}

/** A picture of each character that one seat may have. */
export const CharacterRow = ({ occupants, occupant, onChange }: CharacterRowProps) => (
  <div class="character-row">
    <Choices
      label={t('character')}
      choices={charactersFor(occupants, occupant).map((character) => ({
        value: character,
        label: nameOf({ seat: { character } }),
        art: <Portrait character={character} />,
      }))}
      value={occupant.seat.character}
      onChange={(character) => onChange(recast(occupants, occupant, character))}
    />
  </div>
);
