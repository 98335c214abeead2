import { useState } from 'preact/hooks';
import { formatList } from '../../../messages/format.ts';
import { seatPlayers, type Night } from '../../../night/night.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Modal } from '../../../ui/modal.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { StandingsPage, useCount } from '../../night/standings-page.tsx';
import { t as nightWords } from '../../night/words.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { playersOfNight, type EnteredRoom } from '../enter-room.ts';
import { PersonDialog } from '../gathering/person-dialog.tsx';
import { Roster } from '../gathering/roster.tsx';
import { Countdown } from '../countdown.tsx';
import { isHost, ownPlayers } from '../membership.ts';
import { CornerInvitation } from '../qr-code.tsx';
import { ReadyButton, SitButton } from '../ready-button.tsx';
import { t } from '../words.ts';

interface StandingsProps {
  room: EnteredRoom;
  night: Night;
  isAfterGame: boolean;
  onBack(this: void): void;
}

/** The roster in mid-night. A person's own dialog takes its place, as Back can close only one. */
function Players({ room, onClose }: { room: EnteredRoom; onClose(this: void): void }) {
  const [opened, setOpened] = useState<string>();
  if (opened) return <PersonDialog room={room} id={opened} onClose={() => setOpened(undefined)} />;
  return (
    <Modal title={t('room', { code: room.state.value.code })} text={t('players.text')} onClose={onClose}>
      <div class="scrolls">
        <Roster room={room} onOpen={setOpened} />
      </div>
      <form method="dialog" class="inline">
        <button class="button primary">{t('close')}</button>
      </form>
    </Modal>
  );
}

export function RoomStandings({ room, night, isAfterGame, onBack }: StandingsProps) {
  const { players, ready, links } = room.state.value;
  const count = useCount(night, isAfterGame);
  const [dialog, setDialog] = useState<'players' | 'end'>();
  const onClose = () => setDialog(undefined);
  const isWatching = ownPlayers(room).length === 0;
  /** The roster, seat for seat, under the ids by which the night knows those who have come back. */
  const coming = seatPlayers(night, players).players;
  const newcomers = coming.filter(({ id }) => !night.players.some((player) => player.id === id));

  function detail(seat: number) {
    const { id, member } = playersOfNight(night)[seat];
    const player = players.find((_, index) => coming[index].id === id);
    if (!player) return <small class="presence">{t('gone')}</small>;
    if (member && links[player.member!] === null) return <small class="presence">{t('away')}</small>;
    return (
      ready.includes(player.id) && (
        <small class="presence is-ready">
          <Glyph name="check" />
          {t('ready.is')}
        </small>
      )
    );
  }

  const note =
    newcomers.length > 0
      ? t('newcomers', { count: newcomers.length, names: formatList(newcomers.map(nameOfPlayer)) })
      : undefined;
  return (
    <>
      <StandingsPage {...{ count, detail, note, onBack }}>
        <Countdown room={room} to="next" />
        {isWatching ? <SitButton room={room} /> : <ReadyButton room={room} />}
        <button class="button" onClick={() => setDialog('players')}>
          {nightWords('players')}
        </button>
        {isHost(room) && (
          <button class="button" onClick={() => setDialog('end')}>
            {nightWords('end')}
          </button>
        )}
      </StandingsPage>
      {isWatching && (
        <div class="corner bottom right">
          <CornerInvitation room={room} />
        </div>
      )}
      {dialog === 'players' && <Players {...{ room, onClose }} />}
      {dialog === 'end' && (
        <Confirm
          title={nightWords('end.title')}
          text={nightWords('end.text', { played: night.played.length })}
          action={nightWords('end')}
          onConfirm={() => room.send({ kind: 'stop' })}
          onClose={onClose}
        />
      )}
    </>
  );
}
