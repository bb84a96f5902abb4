export type Status = "exact" | "bounded" | "undecided" | "limit" | "error";

/** Another plausible reading of the input. */
export interface Note {
  message: string;
  /** The input, rewritten to mean that. */
  alternative?: string;
}

/** A string that does not apply is empty. */
export interface Answer {
  status: Status;
  /** ASCII that reads back as the same value. */
  text: string;
  unicode: string;
  latex: string;
  /** The input as it was understood. */
  readAs: string;
  /** If the answer is a list, the text of each item. Those of a table of two variables are its rows. */
  items: string[];
  notes: Note[];
  /** For any status but "exact", the cause and what to do. */
  message: string;
  /** For any status but "exact", the offset in the input, in UTF-16 units. */
  position: number | null;
}

/** Evaluates at once, on this thread, and never throws. The time limit is 10 s unless given. */
export function evaluate(text: string, options?: { timeLimitMs?: number }): Answer;
