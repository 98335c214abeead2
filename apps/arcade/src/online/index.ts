// A room's client without its pages, for the server's tests and the benchmarks.
export { createRoomFeed, type RoomFeed } from '../play/room-feed.ts';
export { JoinFailure } from './connection.ts';
export { joinRoom, type RoomClient } from './room-client.ts';
