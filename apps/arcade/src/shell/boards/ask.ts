// Asks this site's boards, as this browser's player.
import { askServer, BoardsFailure, type Question } from '../../online/boards/client.ts';
import { findServer, type Server } from '../../online/find-server.ts';
import { BOARD_ROUTES, type AnswerOf, type BoardRoute, type BoardRouteName } from '../../protocol/boards/routes.ts';
import { amendMembership, membership, noteServer, refreshMembership } from './membership.ts';

let found: Promise<Server | undefined> | undefined;

/** Asks only the site itself, and only once. Rejects with `noServer` or `offline`. */
export async function reachServer(): Promise<Server> {
  const server = await (found ??= findServer()).catch(() => {
    found = undefined;
    throw new BoardsFailure('offline', 0);
  });
  noteServer(server?.url.href);
  if (!server) throw new BoardsFailure('noServer');
  return server;
}

/** Rejects with a `BoardsFailure`. What anyone may read is still given when the server has forgotten the player. */
export async function ask<Name extends BoardRouteName>(name: Name, question: Question<Name>): Promise<AnswerOf<Name>> {
  const { url } = await reachServer();
  const route: BoardRoute = BOARD_ROUTES[name];
  refreshMembership();
  const token = route.token && membership.peek()?.token;
  const noteUnknown = (isUnknown: boolean) => {
    const now = membership.peek();
    if (token && now?.token === token && Boolean(now.isUnknown) !== isUnknown) amendMembership({ isUnknown });
  };
  if (route.token === 'needed' && !token) throw new BoardsFailure('unknownPlayer');
  try {
    const answer = await askServer(url, name, question, token);
    noteUnknown(false);
    return answer;
  } catch (error) {
    if (!(error instanceof BoardsFailure) || error.reason !== 'unknownPlayer') throw error;
    noteUnknown(true);
    if (route.token === 'needed') throw error;
    return askServer(url, name, question);
  }
}
