// What passes between the browser's database (saving_database.js) and Python's mirror of it (kernel/store.py).

export interface StoredFile {
  text: string;
  /** In seconds since 1970. */
  written: number;
}

/** By the files' names. Null removes one. */
export type Writes = Record<string, StoredFile | null>;

/** What other tabs have done since this one last looked. */
export interface News {
  /** It is not the database that this tab knew, so every file counts as changed. */
  anew: boolean;
  names: string[];
  changed: Record<string, StoredFile>;
}

/** Why nothing is being saved. */
export type Trouble = "refused" | "full" | "newer" | "silent";

export interface Mirror {
  /** How many there have ever been. */
  writes: number;
  unsaved(): string;
  mark_saved(): void;
  take_in(news: string): void;
  /** Does what has waited for the save, and says whether anything had. */
  go_on(): boolean;
}

export interface Kernel {
  store: Mirror;
  note_saving(works: boolean): void;
}
