/** Line drawings on a 24-unit square. */
const GLYPHS = {
  sound: 'M3 9v6h4l5 4V5L7 9ZM16 9q2 3 0 6M19.5 6q4 6 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9ZM16.5 9l6 6M22.5 9l-6 6',
  pause: 'M7 5v14h1.5V5ZM15.5 5v14H17V5Z',
  menu: 'M5 6.5h14M5 12h14M5 17.5h14',
  back: 'M14.5 5l-7 7l7 7',
  next: 'M9.5 5l7 7l-7 7',
  play: 'M7.5 4.5v15L19.5 12Z',
  check: 'M4.5 12.5l5 5l10-11',
  pencil: 'M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4',
  pad: 'M7 6h10q3.5 0 4.5 6t-1.5 6.5q-2 0-4-3.5H8q-2 3.5-4 3.5Q1.5 18 2.5 12T7 6ZM7.5 10.5h.1M16.5 10.5h.1',
  share: 'M12 15V3.5M7.5 8L12 3.5L16.5 8M5 13v7.5h14V13',
  cross: 'M6 6l12 12M18 6L6 18',
  question: 'M8 8.5c0-5 8.5-5 8.5 0c0 3-4.5 3-4.5 6.5M12 19.5v.1',
  cup: 'M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v5M8 20h8',
  podium: 'M2.5 20v-9H9V5h6v9h6.5v6ZM9 11v9M15 14v6',
  badge: 'M12 3l2.7 5.8l6.3.8l-4.6 4.4l1.2 6.3L12 17.2l-5.6 3.1l1.2-6.3L3 9.6l6.3-.8Z',
  store: 'M3 9l2-5h14l2 5a3 3 0 0 1-6 0a3 3 0 0 1-6 0a3 3 0 0 1-6 0ZM5 12v8h14v-8M10 20v-4h4v4',
  sliders: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  people:
    'M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20q0-5.5 6.5-5.5t6.5 5.5M16 4.5a3.5 3.5 0 0 1 0 7M18.5 15q3 1.2 3 5',
  globe: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3.5 12h17M12 3q-7 9 0 18q7-9 0-18',
  lock: 'M5 11h14v9H5ZM8 11V8a4 4 0 0 1 8 0v3',
  eye: 'M2 12q10-13 20 0q-10 13-20 0ZM10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  speech: 'M4 5h16v11h-8l-5 4v-4H4ZM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1',
  stopwatch: 'M4.5 13.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M12 13.5l3-3M9.5 2.5h5',
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
