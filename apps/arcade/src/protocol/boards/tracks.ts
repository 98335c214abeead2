// What is sent and answered about players' tracks. A track is named by its key: `custom-` and the hash of its driving.
import * as v from 'valibot';
import { TrackCode } from '../../runs/validate.ts';
import { BoardPlayer, Whole } from './answers.ts';
import { TRACK_REPORT_REASONS } from './requests.ts';

export const GALLERY = { page: 12, pages: 100 };

/** `mine` is the token's own, newest first. */
export const GALLERY_ORDERS = ['newest', 'played', 'mine'] as const;
export type GalleryOrder = (typeof GALLERY_ORDERS)[number];

export const GalleryQuery = v.object({
  order: v.optional(v.picklist(GALLERY_ORDERS)),
  skip: v.optional(v.pipe(Whole, v.minValue(0), v.maxValue(GALLERY.page * GALLERY.pages))),
});

/** It gives the track its name and its look. */
export const PublishRequest = v.object({ code: TrackCode });
export const TrackReportRequest = v.object({ reason: v.picklist(TRACK_REPORT_REASONS) });

export const SharedTrack = v.object({
  key: v.string(),
  /** It has a name only while the track is in the gallery. */
  code: v.string(),
  /** How many players have a time on its board. */
  players: Whole,
  best: v.nullable(v.object({ name: v.string(), score: Whole })),
  /** Null unless it is in the gallery. */
  published: v.nullable(v.object({ maker: BoardPlayer, at: Whole })),
});
export type SharedTrack = v.InferOutput<typeof SharedTrack>;

export const Gallery = v.object({ tracks: v.array(SharedTrack), hasMore: v.boolean() });
