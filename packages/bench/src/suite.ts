export interface Table {
  title: string;
  /** The first is the header. */
  rows: (string | number)[][];
}

/** Every file in suites/ exports one as `run`. */
export type Suite = () => Table[] | Promise<Table[]>;
