/** Line drawings on a 24-unit square. */
const GLYPHS = {
  sound: 'M3 9v6h4l5 4V5L7 9ZM16 9q2 3 0 6M19.5 6q4 6 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9ZM16.5 9l6 6M22.5 9l-6 6',
  pause: 'M7 5v14h1.5V5ZM15.5 5v14H17V5Z',
  back: 'M14.5 5l-7 7l7 7',
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
