import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp, formatCountdown } from '@sundown/core';
import { drawLand, drawSky, drawSun, HORIZON } from '../../picture/backdrop.ts';
import { drawFigure } from '../../picture/figures.ts';
import type { ExhibitOf } from '../../rig/exhibit.ts';
import { READING_INTERVAL } from '../../rig/lane.ts';
import { DAY, DAYS, TIME_LAPSE } from './days.ts';
import { exact } from './exact.ts';
import { naive } from './naive.ts';

const formats = (options: Intl.DateTimeFormatOptions) =>
  DAYS.map(({ zone }) => new Intl.DateTimeFormat('en-GB', { timeZone: zone, ...options }));
const CLOCKS = formats({ timeStyle: 'short' });
const CALENDARS = formats({ day: 'numeric', month: 'long' });

export const midnight: ExhibitOf<typeof exact> = {
  id: 'midnight',
  title: 'Local midnight',
  emblem: 'lantern',
  api: 'timeToMidnight',
  story: 'A daily challenge counts down in time-lapse, on days when the clocks change. The sun follows the countdown.',
  exact: { create: exact, note: 'It asks the calendar, so it reaches zero as the town clock strikes twelve.' },
  naive: { create: naive, note: 'It is an hour out when the clocks change, and slow frames lose more.' },
  controls: DAYS.map(({ label }, value) => ({ label, command: 'begin', value })),
  demo: {
    orders: [
      [0, 'begin', 0],
      [6000, 'begin', 1],
      [12_500, 'begin', 2],
    ],
    length: 18_500,
    still: 4000,
  },
  measure: 'Day ends in',
  reading: ({ state }) => formatCountdown(state.left),
  setting: 'night',
  draw(pen, { now, state, journal }) {
    const angle = (1 - state.left / DAY) * 2 * Math.PI;
    const height = -Math.cos(angle);
    const light = [
      ['sunset', clamp(height * 2 + 1.2, 0, 1)],
      ['noon', clamp(height * 2 - 0.4, 0, 1)],
    ] as const;
    for (const [setting, opacity] of light) pen.at({ opacity }, () => drawSky(pen, setting));
    drawSun(pen, 230 - Math.sin(angle) * 130, HORIZON - 6 - height * 46);
    pen.at({ x: 230 + Math.sin(angle) * 130, y: HORIZON + height * 50 }, () => {
      pen.shape('M3-11a11 11 0 1 0 8 15a10 10 0 0 1-8-15Z', PALETTE.cream, 0);
    });
    drawLand(pen, 'night');
    for (const [setting, opacity] of light) pen.at({ opacity }, () => drawLand(pen, setting));

    const { value: day = 0, at: begunAt = 0 } = journal.last('begin') ?? {};
    // The town clock ticks with the reading beside it, so that the two can be added up.
    const elapsed = Math.max(now - (now % READING_INTERVAL) - begunAt, 0);
    const instant = DAYS[day].start + Math.round(elapsed * TIME_LAPSE);
    pen.box(20, 30, 58, 61, PALETTE.red);
    pen.shape('M13 31L49 7l36 24Z', PALETTE.woodDark);
    pen.shape('M40 91V73a9 9 0 0 1 18 0v18Z', PALETTE.lamp);
    pen.box(24, 36, 50, 22, PALETTE.cream);
    pen.text(CLOCKS[day].format(instant), 49, 54, { size: 19, colour: PALETTE.ink, outlined: false });
    drawFigure(pen, 'sheriff', { x: 102, scale: 0.7, mirrored: true });
    pen.text(`${DAYS[day].place}, ${CALENDARS[day].format(instant)}`.toUpperCase(), 392, 93, { align: 'right' });
  },
};
