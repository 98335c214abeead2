// The tags that messages may hold, for `t.rich`.
import type { ComponentChildren } from 'preact';

/** For screen readers alone. */
export const unseen = (content: ComponentChildren) => <span class="unseen">{content}</span>;

export const small = (content: ComponentChildren) => <small>{content}</small>;
