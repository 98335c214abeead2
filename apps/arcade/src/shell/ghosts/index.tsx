// Joins a game's attempts to the ghosts that the player has chosen.
import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import { MOST_GHOSTS } from '../../games/contract.ts';
import type { GhostGoal } from '../../games/presentation.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { boardPlayedFor } from '../../protocol/boards/shared-boards.ts';
import { reachServer } from '../boards/ask.ts';
import { isSending, membership } from '../boards/membership.ts';
import { hashOf } from '../routing/routes.ts';
import type { Attempt } from '../runner/attempt.ts';
import type { LoadedPlan } from '../runner/plan.ts';
import type { Outcome } from '../runner/playable.ts';
import { GhostChooser } from './chooser.tsx';
import { toggled } from './line-up.ts';
import { BOARD_KINDS, OWN_KINDS } from './sources.ts';
import { createSupply } from './supply.ts';

interface Playing {
  plan: Signal<LoadedPlan>;
  attempt: ReadonlySignal<Attempt>;
  outcome: ReadonlySignal<Outcome | undefined>;
  stopped: AbortSignal;
}

const KINDS: readonly string[] = [...OWN_KINDS, ...BOARD_KINDS];

/** Gives each attempt its ghosts until the game is left. Returns the setup's row that chooses them. */
export function supplyGhosts({ plan, attempt, outcome, stopped }: Playing) {
  const { game, presentation } = plan.peek();
  const supply = createSupply(stopped);
  const hasServer = signal(membership.peek() !== undefined);
  /** The key of the board that is driven for. Undefined in a mode without ghosts. */
  const measure = computed(() => {
    const { options } = attempt.value.play;
    return presentation.ghosts!.appliesTo(options) ? game.board(options)?.key : undefined;
  });
  const loaded = signal<{ measure: string; goals: readonly GhostGoal[] }>();
  const goals = computed(() => (loaded.value?.measure === measure.value ? loaded.value?.goals : undefined));
  const goalKeys = computed(() => goals.value?.map(({ key }) => key) ?? []);
  /** What the link asked for, which stays on offer when it is switched off. */
  const linked = { measure: measure.peek(), choices: plan.peek().ghosts ?? [] };
  const isEntry = (choice: string) => ![...KINDS, ...goalKeys.value].includes(choice);
  /** A choice that is made beside a friend's run is not kept for other games. */
  const besideLink = signal<readonly string[]>(['link']);

  const offered = computed(() => {
    const { play, info } = attempt.value;
    const hasBoard = hasServer.value && boardPlayedFor(game.id, play.options);
    return [
      ...(measure.value === linked.measure ? linked.choices.filter(isEntry) : []),
      ...(info.challenge ? ['link'] : []),
      'best',
      // Asking for the next above tells the server the player's best, so it waits for their consent.
      ...BOARD_KINDS.filter((kind) => hasBoard && (kind === 'top' || membership.value)),
      'medal',
      ...goalKeys.value,
    ];
  });
  const chosen = computed(() => {
    const usual = settings.value.ghosts?.split(',') ?? [...(isSending.value ? ['next'] : []), 'best', 'medal'];
    const asked = attempt.value.info.challenge ? besideLink.value : (plan.value.ghosts ?? usual);
    return asked.filter((choice) => offered.value.includes(choice)).slice(0, MOST_GHOSTS);
  });

  function route(ghosts: readonly string[] | undefined) {
    plan.value = { ...plan.peek(), ghosts };
    history.replaceState(history.state, '', hashOf(plan.peek()));
  }

  function toggle(choice: string) {
    const next = toggled(chosen.value, choice, (other) => supply.statusOf(other).runs?.length === 0);
    if (attempt.value.info.challenge) besideLink.value = next;
    else if (plan.value.ghosts) route(next);
    else changeSettings({ ghosts: next.join() });
  }

  function followMeasure(key: string | undefined) {
    // A link's entries are of one track.
    if (key !== linked.measure && plan.peek().ghosts) route(undefined);
    if (!key) return;
    presentation.ghosts!.loadGoals(attempt.peek().play.options).then(
      (found) => key === measure.peek() && (loaded.value = { measure: key, goals: found }),
      () => key === measure.peek() && (loaded.value = { measure: key, goals: [] }),
    );
  }

  function askSupply() {
    const { play, info, record } = attempt.value;
    if (!goals.value) return;
    const contest = { game, options: play.options, goals: goals.value, record: record(), challenge: info.challenge };
    const others = offered.value.filter((choice) => !BOARD_KINDS.some((kind) => kind === choice));
    const [choices, isStale] = [chosen.value, outcome.value !== undefined];
    untracked(() => supply.want(contest, choices, { others, isStale }));
  }

  /** The results tell of those that were raced, while the next are already on their way. */
  function giveToAttempt() {
    const { feed, ghosts } = attempt.value;
    // Not by the outcome: a new record is stored before that, and moves the choices on.
    if (!feed.confirmed.result) ghosts.value = goals.value ? supply.ghosts.value : [];
  }

  if (stopped.aborted) return () => null;
  reachServer().then(
    () => (hasServer.value = true),
    () => {},
  );
  for (const stop of [measure.subscribe(followMeasure), effect(askSupply), effect(giveToAttempt)])
    stopped.addEventListener('abort', stop);

  return () =>
    measure.value && (
      <GhostChooser offered={offered.value} chosen={chosen.value} goals={goals.value ?? []} {...{ supply, toggle }} />
    );
}
