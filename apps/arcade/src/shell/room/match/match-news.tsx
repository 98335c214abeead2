import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SeatStatus } from '../../../protocol/seat-report.ts';
import { seatsOfMember, type Match, type RoomState } from '../../../protocol/state.ts';
import { seatStyle } from '../../../ui/seat-badge.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { EmoteLabel, playEmote } from '../emotes.tsx';
import { nameOfMember } from '../membership.ts';
import { useNotices } from '../news.tsx';
import type { OpenRoom } from '../open-room.ts';
import { t } from './words.ts';

/** Milliseconds for which an item stays. */
const STAYS = 4000;
/** More would reach down into the action. */
const MOST_SHOWN = 3;
/** A round trip from which corrections show, in milliseconds. */
const POOR_LINK = 250;

type Whereabouts = 'here' | 'away' | 'idle' | 'left';

interface Item {
  /** A newer item with the same key takes its place. */
  key: string;
  /** Whose colour it has, if they play. */
  seat?: number;
  content: ComponentChildren;
}

function whereaboutsOf(member: string, { members }: RoomState, { absence }: SeatStatus = {}): Whereabouts {
  if (!members.some(({ id }) => id === member)) return 'left';
  return absence === 'spent' ? 'idle' : (absence ?? 'here');
}

function useItems() {
  const [items, setItems] = useState<readonly Item[]>([]);
  function add(item: Item) {
    setItems((before) => [...before.filter(({ key }) => key !== item.key), item].slice(-MOST_SHOWN));
    setTimeout(() => setItems((before) => before.filter((other) => other !== item)), STAYS);
  }
  return [items, add] as const;
}

interface MatchNewsProps {
  room: OpenRoom;
  match: Match;
  statuses: ReadonlySignal<readonly SeatStatus[]> | undefined;
}

/** At the edge of the picture: who has dropped out or is back, emotes, a poor link, and the server's stopping. */
export function MatchNews({ room, match: { players }, statuses }: MatchNewsProps) {
  const state = room.state.value;
  const own = room.member.value;
  const [items, add] = useItems();
  const whereabouts = players.map(({ member }, seat) =>
    member && member !== own ? whereaboutsOf(member, state, statuses?.value[seat]) : 'here',
  );
  const known = useRef(whereabouts);
  const roundTrip = state.links[own] ?? 0;
  const isLinkPoor = roundTrip >= POOR_LINK && seatsOfMember(players, own).length > 0;

  useLayoutEffect(() => {
    for (const [seat, now] of whereabouts.entries()) {
      if (now === known.current[seat] || state.phase !== 'playing') continue;
      add({ key: `seat ${seat}`, seat, content: t(`whereabouts.${now}`, { name: nameOfPlayer(players[seat]) }) });
    }
    known.current = whereabouts;
  }, [whereabouts.join()]);

  useNotices(room, (notice) => {
    // In play an emote could startle a player, or be taken for a cue.
    if (notice.kind !== 'emote' || state.phase === 'playing') return;
    const { member, emote } = notice;
    const content = (
      <>
        <bdi>{nameOfMember(state, member)}</bdi> <EmoteLabel emote={emote} />
      </>
    );
    add({ key: `emote ${member}`, seat: seatsOfMember(players, member).at(0), content });
    playEmote(emote);
  });

  return (
    <>
      {isLinkPoor && <p class="news warning">{t('news.poorLink', { roundTrip })}</p>}
      {state.closesIn !== undefined && (
        <p class="news warning">
          <span role="alert">{t('news.closing')}</span> {t('news.closesIn', { seconds: state.closesIn })}
        </p>
      )}
      <div role="log">
        {items.map(({ key, seat, content }) => (
          <p key={key} class="news" style={seat === undefined ? undefined : seatStyle(seat)}>
            {content}
          </p>
        ))}
      </div>
    </>
  );
}
