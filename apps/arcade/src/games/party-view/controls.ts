import type { Control } from '../../input/control.ts';
import { oneButtonEach } from '../../input/one-button.ts';
import { PRESS, type PartyOptions } from '../common/party/party.ts';

/** A presentation's `controls`. `id` is the game's, and `label` says what its button does. */
export const partyControls =
  (button: Pick<Control, 'id' | 'label' | 'continuous'>) => (_options: PartyOptions, people: number) =>
    oneButtonEach(people, { ...button, type: PRESS });
