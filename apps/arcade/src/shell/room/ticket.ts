// Who this tab is in a room. It outlasts a reload, and no other tab sees it.
import * as v from 'valibot';
import { Controller } from '../../input/controller.ts';
import { newId } from '../../profile/model/schema.ts';
import { JoinRequest } from '../../protocol/requests.ts';
import { formerKeyFor, latestStay } from './stays.ts';

const STORED_AS = 'sundown:ticket';

const Ticket = v.object({
  ...v.pick(JoinRequest, ['room', 'key', 'formerKey', 'isWatcher']).entries,
  /** True from a reload for a newer build until the room is joined, so that there is no second one. */
  hasUpdated: v.optional(v.boolean()),
  /** What the two people at this device hold. */
  controllers: v.optional(v.array(Controller)),
  /** The id of the night whose awards it has seen. */
  seenNight: v.optional(v.string()),
});
export type Ticket = v.InferOutput<typeof Ticket>;

/** Merely naming `sessionStorage` throws where it is blocked. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readTicket = () => attempt(() => v.parse(Ticket, JSON.parse(sessionStorage.getItem(STORED_AS)!)));

/** False if it would not outlast a reload. */
export const keepTicket = (ticket: Ticket) =>
  attempt(() => (sessionStorage.setItem(STORED_AS, JSON.stringify(ticket)), true)) ?? false;

export function amendTicket(part: Partial<Ticket>) {
  const ticket = readTicket();
  if (ticket) keepTicket({ ...ticket, ...part });
}

export const dropTicket = () => attempt(() => sessionStorage.removeItem(STORED_AS));

const codeOf = (room?: Ticket['room']) => (room?.kind === 'code' ? room.code : undefined);

export function ticketFor(room: Ticket['room'], isWatcher: boolean): Ticket {
  const [code, own] = [codeOf(room), readTicket()];
  if (code && own && codeOf(own.room) === code) return { ...own, isWatcher };
  return { room, isWatcher, key: newId() + newId(), formerKey: code && formerKeyFor(code) };
}

/** The ticket with which a page at this code, or at none, goes in without a press. */
export function ticketToResume(code: string | undefined): Ticket | undefined {
  const own = readTicket();
  if (!code) return own?.hasUpdated ? own : undefined;
  if (codeOf(own?.room) === code) return own;
  const left = latestStay(code);
  return left && ticketFor({ kind: 'code', code }, left.isWatcher);
}
