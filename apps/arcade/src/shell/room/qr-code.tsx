import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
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
