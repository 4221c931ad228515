// What answer_parts.py sends.
import type { CardLink, RuleLink, RulingLink } from "../cards/links.js";

export type Words = Record<"play" | "card_page" | "try_card" | "no_text" | "named" | "to_lab", string> &
  Record<"others" | "other_words" | "glossary" | "empty_lab" | "fight" | "log", string>;

export interface Row {
  kind: "rule" | "ruling" | "card";
  id: string;
  title: string;
  text?: string;
  verdict?: string;
  note?: string;
}

export interface First extends Row {
  label: string;
  asked?: string;
  card?: CardLink;
  labels: Record<string, string>;
  caveats: string[];
  rules: RuleLink[];
  source: string;
  /** The destination that shows it on a board, if any can. */
  play: string | null;
}

export interface Attack {
  id: string;
  fighters: CardLink[];
  title: string;
  survivors: string;
  verdict: string;
  /** The lines of the log that decided it. */
  why: string[];
  aftermath: string;
  lines: { text: string; rule: RuleLink }[];
  ends: { route: string; changes: string[] }[];
  ends_title: string;
}

export interface Found {
  said: string;
  note: string;
  declined: boolean;
  fight: { attacks: Attack[]; notes: string[] } | null;
  first: First | null;
  named: { cards: CardLink[]; lab: string } | null;
  others: Row[];
  mentions: { title: string; cards: CardLink[]; rules: RuleLink[]; rulings: RulingLink[] } | null;
}
