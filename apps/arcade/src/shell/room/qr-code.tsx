import './qr-code.css';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { OpenRoom } from './open-room.ts';
import { t } from './words.ts';

/** A link for a phone's camera. It is dark on light in any theme, with the clear margin that scanners need. */
export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: 'M', border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qr')}>
      <path d={path} />
    </svg>
  );
}

/** On a watcher's screen, for whoever walks in while the others play. */
export function CornerInvitation({ room }: { room: OpenRoom }) {
  const { code, isLocked } = room.state.value;
  if (isLocked) return null;
  return (
    <p class="corner-invitation">
      <QrCode link={room.invite} />
      <b class="room-code" translate={false}>
        {code}
      </b>
    </p>
  );
}
