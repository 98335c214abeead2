// `@sundown/server/operator`: what the command does to a database. It starts no server.
export { readName } from '../../boards/names.ts';
export { Refused } from '../../http/refusal.ts';
export { DatabaseError } from '../errors.ts';
export { describeLocation, type Location } from '../location.ts';
export { backUp, move, restore } from './backups.ts';
export type { Counts } from './copy.ts';
export { onExisting } from './existing.ts';
export { dismissTrack, findTrack, findTracks, listReportedTracks, removeTrack } from './gallery.ts';
export { ban, dismiss, findPlayers, findRun, listReports, remove, rename } from './moderation.ts';
