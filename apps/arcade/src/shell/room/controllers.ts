// What two people who share a device play with. One alone has the game's own controls.
import { signal } from '@preact/signals';
import { isSameController, TOUCH, USUAL, type Controller } from '../../input/controller.ts';
import { lastDevice } from '../../input/device.ts';
import { connectedPads } from '../../input/pads.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { ownPlayers } from './membership.ts';
import { amendIdentity, type TabIdentity } from './tab-identity.ts';

/** The two sets that lie furthest apart. */
const KEYS = (['wasd', 'arrows'] as const).map((set): Controller => ({ kind: 'keys', set }));

const pads = (): Controller[] => connectedPads().map(({ controller }) => controller);

export const controllersOnOffer = () => [...pads(), ...KEYS, ...(navigator.maxTouchPoints > 0 ? [TOUCH] : [])];

/** The first person keeps the kind of thing that they are using. */
function likelyPair(): Controller[] {
  if (lastDevice.value === 'pad') return [...pads(), ...KEYS].slice(0, 2);
  return lastDevice.value === 'touch' ? [TOUCH, pads().at(0) ?? TOUCH] : [KEYS[0], pads().at(0) ?? KEYS[1]];
}

export function createControllers(client: RoomClient, identity: TabIdentity) {
  const pair = signal(identity.controllers ?? KEYS);
  const indexOf = (player: string) => ownPlayers(client).findIndex(({ id }) => id === player);

  function set(controllers: Controller[]) {
    pair.value = controllers;
    amendIdentity({ controllers });
  }

  return {
    controllerOf: (player: string) => (ownPlayers(client).length > 1 && pair.value[indexOf(player)]) || USUAL,

    /** If the other person has it, they swap. */
    giveController(this: void, player: string, controller: Controller) {
      const given = pair.value[indexOf(player)];
      set(
        pair.value.map((held) => (isSameController(held, controller) ? given : held)).with(indexOf(player), controller),
      );
    },

    addSecondPlayer(this: void) {
      set(likelyPair());
      client.send({ kind: 'sit', name: '' });
    },
  };
}
