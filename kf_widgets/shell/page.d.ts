// What describing.py tells the scripts, and what they need of the program that serves the page.

export interface Bar {
  language: string;
  places: { id: string; label: string; path: string }[];
  other_languages: { code: string; name: string }[];
  words: Record<string, string>;
  /** The place that the page belongs to. */
  place?: string | null;
}

export interface Step {
  id: string;
  title: string;
  done: boolean;
  last_cell: number;
}

export interface Chapter {
  name: string;
  title: string;
  kicker: string;
  /** The lessons, and then the ending. */
  steps: Step[];
  track: { title: string; done_elsewhere: number; total: number };
  next: { label: string; path: string }[];
  words: Record<string, string>;
}

export type Cell = { html: string } | { code: string };

export interface Page extends Bar {
  path: string;
  title: string;
  /** The paths of its translations, by language. */
  twins: Record<string, string>;
  /** Only where the page runs and draws its cells itself. */
  cells?: Cell[];
  chapter?: Chapter | null;
}

export interface Site {
  /** The address of a notebook's page. */
  address(path: string): string;
  /** Its addresses open only for the one who has started it. */
  isPrivate?: boolean;
  /** Where its code can be changed, if anywhere. */
  editorAddress?(path: string): string;
  /** For a host whose pages come without it: the page's chapter, with what the learner has done. */
  progressIn?(page: Page): Promise<Chapter | null>;
  /** Remembers the language, and describes the page, or its translation, in it. */
  switchLanguage(language: string, path: string): Promise<Page>;
  /** Remembers where the learner is. It gives a message if that can't be done, and else "". */
  notePlace(chapter: string, step: string): Promise<string>;
}
