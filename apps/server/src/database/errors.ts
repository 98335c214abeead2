/** Trouble with the database itself and not with a query. Its message is for the operator, and holds no password. */
export class DatabaseError extends Error {}

/**
 * It is away, full or busy, and the same call may work later: answer 503.
 * A write was either kept whole or not at all, so one that can be repeated safely should be.
 */
export class DatabaseUnavailable extends DatabaseError {}
