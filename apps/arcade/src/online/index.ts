// A room's client without its pages, for the server's tests and the benchmarks.
import { WebSocket } from 'ws';

export { createRoomFeed, type RoomFeed } from '../play/room-feed.ts';
export { JoinFailure } from './connection.ts';
export { findServer } from './find-server.ts';
export { joinRoom, type RoomClient } from './room-client.ts';

// Node 20 has none of its own.
globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
