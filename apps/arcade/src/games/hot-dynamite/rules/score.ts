/** What a seat that plays alone is after. */
export const scoreOf = ({ catches, fastballs }: { catches: number; fastballs: number }) => catches + fastballs;
