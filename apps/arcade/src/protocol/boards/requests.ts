// What a page sends to the boards. The server takes nothing that these schemas refuse.
import * as v from 'valibot';
import { utcDate } from './weeks.ts';

export const BOARD_LIMITS = {
  /** Entries in one answer. */
  page: 100,
  groupsEach: 20,
  members: 100,
  /** Minutes for which a code to move by lasts. */
  moveMinutes: 10,
  /** Days after its date for which a daily try is still taken. */
  lateDays: 14,
  /** Tracks outside the gallery on which a player's times are kept, and their own in it. */
  privateTracksEach: 30,
  publishedEach: 20,
};

export const PERIODS = ['all', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export const REPORT_REASONS = ['name', 'cheating', 'copied'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const TRACK_REPORT_REASONS = ['offensive', 'copied'] as const;
export type TrackReportReason = (typeof TRACK_REPORT_REASONS)[number];

const isOnCalendar = (date: string) => !Number.isNaN(Date.parse(date)) && utcDate(Date.parse(date)) === date;

/** `2026-03-10`. Its whole week has years of four digits. */
export const CalendarDate = v.pipe(v.string(), v.regex(/^2\d{3}-\d\d-\d\d$/), v.check(isOnCalendar));

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const NameRequest = v.object({ name: v.string() });
export const MoveRequest = v.object({ code: v.string() });
export const ReportRequest = v.object({ reason: v.picklist(REPORT_REASONS) });
/** `until` is that of the news which was shown. */
export const SeenRequest = v.object({ until: whole(0) });

/** Without `page`, `around` or `above` it gives the top. It takes only one of the three. */
export const BoardQuery = v.object({
  /** `all`, unless given. */
  period: v.optional(v.picklist(PERIODS)),
  /** A group's code: only its members, ranked among themselves. The token must be a member's. */
  group: v.optional(v.string()),
  /** Today's, unless given. */
  edition: v.optional(v.pipe(v.string(), v.regex(/^\d{1,6}(\.\d{1,6})?$/))),
  /** 20, unless given. */
  limit: v.optional(whole(1, BOARD_LIMITS.page)),
  /** The `next` or `previous` of an earlier answer. */
  page: v.optional(v.string()),
  /** The token's entry in the middle, or the top if it has none. */
  around: v.optional(v.literal('me')),
  /** The entries that beat this score by least, best first as always. */
  above: v.optional(whole(0)),
});
export type BoardQuery = v.InferOutput<typeof BoardQuery>;

export const DailyQuery = v.object({
  /** Any date in the week. A page gives its player's own; without one it is today's in UTC. */
  date: v.optional(CalendarDate),
});
