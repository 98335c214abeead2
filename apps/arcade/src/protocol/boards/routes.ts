import type * as v from 'valibot';
import * as answer from './answers.ts';
import { BoardQuery, DailyQuery, MoveRequest, NameRequest, ReportRequest, SeenRequest } from './requests.ts';
import { Gallery, GalleryQuery, PublishRequest, SharedTrack, TrackReportRequest } from './tracks.ts';

export interface BoardRoute {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** `{board}` is a board's id, slashes and all. */
  path: string;
  /** Whether it takes `Authorization: Bearer <token>`. */
  token?: 'needed' | 'optional';
  query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  /** JSON, or else a run: a run file, or the much smaller text that `packRun` gives. */
  body?: v.GenericSchema | 'run';
  /** With the status 200. */
  answer: v.GenericSchema;
}

const token = 'needed';

/** Any but the first three, and `createGroup`, may be sent again without harm. docs/api.md says more. */
export const BOARD_ROUTES = {
  createPlayer: { method: 'POST', path: '/api/players', body: NameRequest, answer: answer.Identity },
  /** A new code voids the last. */
  createMoveCode: { method: 'POST', path: '/api/me/move-code', token, answer: answer.MoveCode },
  /** Gives a new token. The old one works until the new one is first used. */
  movePlayer: { method: 'POST', path: '/api/moves', body: MoveRequest, answer: answer.Identity },
  getMe: { method: 'GET', path: '/api/me', token, answer: answer.Me },
  renameMe: { method: 'PATCH', path: '/api/me', token, body: NameRequest, answer: answer.BoardPlayer },
  deleteMe: { method: 'DELETE', path: '/api/me', token, answer: answer.Done },
  getMyData: { method: 'GET', path: '/api/me/data', token, answer: answer.PlayerData },
  getNews: { method: 'GET', path: '/api/me/news', token, answer: answer.News },
  markNewsSeen: { method: 'PUT', path: '/api/me/news/seen', token, body: SeenRequest, answer: answer.Done },

  sendRun: { method: 'POST', path: '/api/runs', token, body: 'run', answer: answer.Placing },
  /** A first try. `{date}` is the player's own, on which the round began. */
  sendDailyTry: { method: 'POST', path: '/api/daily/{date}', token, body: 'run', answer: answer.DailyTry },

  listBoards: { method: 'GET', path: '/api/boards', answer: answer.BoardList },
  getBoard: {
    method: 'GET',
    path: '/api/boards/{board}',
    token: 'optional',
    query: BoardQuery,
    answer: answer.BoardPage,
  },
  getEntry: { method: 'GET', path: '/api/entries/{entry}', answer: answer.EntryDetails },
  getEntryRun: { method: 'GET', path: '/api/entries/{entry}/run', answer: answer.EntryRun },
  reportEntry: { method: 'PUT', path: '/api/entries/{entry}/report', token, body: ReportRequest, answer: answer.Done },

  createGroup: { method: 'POST', path: '/api/groups', token, body: NameRequest, answer: answer.Group },
  getGroup: { method: 'GET', path: '/api/groups/{code}', token: 'optional', answer: answer.Group },
  joinGroup: { method: 'PUT', path: '/api/groups/{code}/me', token, answer: answer.Group },
  /** A group ends when its last member leaves. */
  leaveGroup: { method: 'DELETE', path: '/api/groups/{code}/me', token, answer: answer.Done },
  getDailyTable: {
    method: 'GET',
    path: '/api/groups/{code}/daily',
    token,
    query: DailyQuery,
    answer: answer.DailyTable,
  },

  getGallery: { method: 'GET', path: '/api/tracks', token: 'optional', query: GalleryQuery, answer: Gallery },
  getTrack: { method: 'GET', path: '/api/tracks/{track}', answer: SharedTrack },
  publishTrack: {
    method: 'PUT',
    path: '/api/tracks/{track}/listing',
    token,
    body: PublishRequest,
    answer: SharedTrack,
  },
  unpublishTrack: { method: 'DELETE', path: '/api/tracks/{track}/listing', token, answer: answer.Done },
  reportTrack: {
    method: 'PUT',
    path: '/api/tracks/{track}/report',
    token,
    body: TrackReportRequest,
    answer: answer.Done,
  },
} as const satisfies Record<string, BoardRoute>;

export type BoardRouteName = keyof typeof BOARD_ROUTES;
export type AnswerOf<Name extends BoardRouteName> = v.InferOutput<(typeof BOARD_ROUTES)[Name]['answer']>;
