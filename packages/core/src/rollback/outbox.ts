import type { Command } from '../replay/action.ts';
import type { Message, MessageOf, Receipt } from './messages.ts';

/** A page's commands, from when they are given until the authority has answered them. */
export function createOutbox(post: (message: Message) => void) {
  /** This page's players, and the number of each one's next command. */
  let numbers = new Map<number, number>();
  /** The time of each player's last command. */
  const lastAt = new Map<number, number>();
  let unanswered: MessageOf<'command'>[] = [];
  /** The latest command of each player and type that came while the game was waiting. */
  const held = new Map<string, Command>();

  function send({ player, type, value }: Command, at: number) {
    const number = numbers.get(player);
    if (number === undefined) return;
    numbers.set(player, number + 1);
    // A release must never come before its press.
    lastAt.set(player, Math.max(lastAt.get(player) ?? 0, at));
    const message = { kind: 'command', number, at: lastAt.get(player)!, player, type, value } as const;
    unanswered.push(message);
    post(message);
  }

  function acknowledge(receipts: readonly Receipt[]) {
    unanswered = unanswered.filter(
      ({ number, player }) => !receipts.some((receipt) => receipt.player === player && receipt.count > number),
    );
  }

  return {
    send,
    acknowledge,
    players: () => [...numbers.keys()],
    unanswered: () => unanswered,
    isHolding: () => held.size > 0,

    hold(command: Command) {
      const key = `${command.player} ${command.type}`;
      held.delete(key);
      held.set(key, command);
    },

    release(at: number) {
      const commands = [...held.values()];
      held.clear();
      for (const command of commands) send(command, at);
    },

    /** Takes the seats that a snapshot gives, and sends again what a cut may have swallowed, dated `earliest` or later. */
    restart(receipts: readonly Receipt[], earliest: number) {
      numbers = new Map(receipts.map(({ player, count }) => [player, count]));
      acknowledge(receipts);
      for (const command of unanswered.splice(0)) send(command, Math.max(command.at, earliest));
    },
  };
}
