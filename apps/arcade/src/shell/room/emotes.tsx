import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { useRef, useState } from 'preact/hooks';
import { POSES, type Pose } from '../../art/cast/poses.ts';
import { STAGE_POSES } from '../../art/cast/stage-poses.ts';
import { playSound } from '../../audio/audio.ts';
import { EMOTES, type Emote } from '../../protocol/requests.ts';
import type { RoomPlayer } from '../../protocol/state.ts';
import { announce } from '../../ui/announce.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Modal } from '../../ui/modal.tsx';
import { useFrames } from '../../ui/use-frames.ts';
import { shownNightScene } from '../lobby/use-night-scene.ts';
import { useDelay } from '../night/use-delay.ts';
import { useNotices } from './news.tsx';
import type { OpenRoom } from './open-room.ts';
import { nameOfMember } from './membership.ts';
import { t } from './words.ts';

const LOOKS: Record<Emote, { emblem: EmblemName; pose: Pose }> = {
  howdy: { emblem: 'hat', pose: POSES.wave },
  yeehaw: { emblem: 'lasso', pose: POSES.cheer },
  laugh: { emblem: 'guitar', pose: STAGE_POSES.laugh },
  wow: { emblem: 'dynamite', pose: POSES.handsUp },
  drat: { emblem: 'skull', pose: STAGE_POSES.fume },
  wellPlayed: { emblem: 'trophy', pose: STAGE_POSES.clap },
};

/** Milliseconds for which a bubble shows. */
const SHOWN = 2600;
/** Of those who have no figure in the street. */
const MOST_FROM_THE_CROWD = 3;

export const playEmote = (emote: Emote) => playSound('hop', { rate: 1 + EMOTES.indexOf(emote) / 10 });

export const EmoteLabel = ({ emote }: { emote: Emote }) => (
  <>
    <Icon name={LOOKS[emote].emblem} />
    {t(`emote.${emote}`)}
  </>
);

const EmoteChoices = ({ room, look }: { room: OpenRoom; look?: string }) =>
  EMOTES.map((emote) => (
    <button key={emote} class={look} onClick={() => room.send({ kind: 'emote', emote })}>
      <EmoteLabel emote={emote} />
    </button>
  ));

/** Has the emotes behind one button, for a corner. */
export function EmoteButton({ room }: { room: OpenRoom }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="panel icon-button" aria-label={t('emotes')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Glyph name="speech" />
      </button>
      {isOpen && (
        <Modal title={t('emotes')} text={t('emotes.text')} onClose={() => setOpen(false)}>
          <form method="dialog" class="emote-menu">
            <EmoteChoices room={room} look="button" />
            <button class="button primary">{t('close')}</button>
          </form>
        </Modal>
      )}
    </>
  );
}

interface Said {
  member: string;
  emote: Emote;
}

interface BubbleProps {
  emote: Emote;
  /** Whose hat it is over, or else the name of a watcher. */
  by: number | string;
  onGone(this: void): void;
}

function Bubble({ emote, by, onGone }: BubbleProps) {
  const bubble = useRef<HTMLParagraphElement>(null);
  useDelay(SHOWN, true, onGone);
  useFrames(() => {
    const head = typeof by === 'number' && shownNightScene()?.anchors()[by]?.head;
    if (!head) return;
    const { style, offsetWidth, offsetHeight } = bubble.current!;
    const left = Math.min(Math.max(head.x, offsetWidth / 2), innerWidth - offsetWidth / 2);
    Object.assign(style, {
      left: `${left}px`,
      top: `${Math.max(head.y, offsetHeight * 1.3)}px`,
      visibility: 'visible',
    });
  });
  return (
    <p class={typeof by === 'number' ? 'bubble over-hat' : 'bubble'} ref={bubble}>
      {typeof by === 'string' && <bdi>{by}</bdi>}
      <EmoteLabel emote={emote} />
    </p>
  );
}

/** The buttons that send an emote, and what everyone sends. `players` are the figures in the street. */
export function Emotes({ room, players }: { room: OpenRoom; players: readonly RoomPlayer[] }) {
  const [said, setSaid] = useState<readonly Said[]>([]);
  const seatOf = ({ member }: Said) => players.findIndex((player) => player.member === member);
  const nameOf = ({ member }: Said) => nameOfMember(room.state.value, member);
  const inCrowd = said.filter((one) => seatOf(one) < 0).slice(-MOST_FROM_THE_CROWD);

  useNotices(room, (notice) => {
    if (notice.kind !== 'emote') return;
    setSaid((before) => [...before.filter(({ member }) => member !== notice.member), notice]);
    shownNightScene()?.act(seatOf(notice), LOOKS[notice.emote].pose);
    playEmote(notice.emote);
    announce(t('emotes.said', { name: nameOf(notice), emote: t(`emote.${notice.emote}`) }));
  });

  return (
    <>
      <div class="corner top emotes">
        <div class="panel emote-bar" role="group" aria-label={t('emotes')}>
          <EmoteChoices room={room} />
        </div>
        <EmoteButton room={room} />
      </div>
      <div class="bubbles" aria-hidden="true">
        {said.map((one) => (
          <div key={one} hidden={seatOf(one) < 0 && !inCrowd.includes(one)}>
            <Bubble
              emote={one.emote}
              by={seatOf(one) < 0 ? nameOf(one) : seatOf(one)}
              onGone={() => setSaid((before) => before.filter((other) => other !== one))}
            />
          </div>
        ))}
      </div>
    </>
  );
}
