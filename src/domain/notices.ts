/** The `resource` of the live message that says a person's notices have changed. */
export const NOTICES = 'notices';

/** A value in a notice's sentence. All but a text are written in the reader's language when they are read. */
export type NoticeValue =
  | string
  | number
  | { money: number }
  | { date: string }
  | { month: string }
  | { instant: string }
  /** The key of a message. */
  | { word: string };
