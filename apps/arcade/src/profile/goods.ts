export const GOODS: readonly { id: string; price: number }[] = [];
