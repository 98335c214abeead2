/** Trouble with the database itself and not with a query. Its message is for the operator, and holds no password. */
export class DatabaseError extends Error {}

/**
 * It is away, full or busy, and the same call may work later: answer 503.
 * A write was either kept whole or not at all, so one that can be repeated safely should be.
 */
export class DatabaseUnavailable extends DatabaseError {
  readonly code?: string;

  /** `code` is the database's own. */
  constructor(place: string, reason: string, code?: string) {
    super(`The database at ${place} can't be used: ${reason.replace(/\.$/, '')}.`);
    this.code = code;
  }
}

export class NewerDatabase extends DatabaseError {
  constructor(place: string) {
    super(`The database at ${place} is from a newer release, and has been left as it is. Update Sundown Arcade.`);
  }
}
