// What the board's scripts share: the parts that Python sends (table_parts.py), and the state of one view.
import type { connect } from "../base/connection.js";
import type { Child } from "../base/dom.js";
import type { actions } from "./actions.js";
import type { keeper } from "./kept.js";
import type { read } from "./view.js";

export type Words = Record<string, string>;
export type Seat = 0 | 1;
export type Pile = "hand" | "deck" | "discard" | "archives" | "purged";
/** A card's handle, or null for a card that is face down. */
export type Handle = number | null;

export interface Meaning {
  name: string;
  rule: string;
}

export interface Card {
  handle: number;
  id: string;
  title: string;
  other_title?: string;
  /** False for a made-up creature. */
  has_page: boolean;
  house: string;
  house_name: string;
  type_name: string;
  traits: string[];
  text: string[];
  keywords: Meaning[];
  /** The words of its abilities that have a rule of their own. */
  terms: Meaning[];
  states?: Meaning[];
  tokens: Record<string, { label: string; value: number | true }>;
  upgrades?: Handle[];
  under?: Handle[];
  /** The face-down card that a token creature is, for a viewer who may look at it. */
  really?: number;
  /** Whether it lies face down under a card, though this viewer may look at it. */
  face_down?: boolean;
  /** Which kind of reference card it is, if it is one. */
  reference?: "prophecy" | "token_creature" | "archon_power";
  /** It is only there to be read: no move, answer or edit can mean it. */
  apart?: boolean;
  remarks?: string[];
}

/** Something that is so of a player or not, such as being haunted. */
export interface Condition extends Reason {
  id: "tide" | "haunted" | "overwhelmed";
  state: "on" | "off" | "neutral";
  name: string;
  /** A sign or a count, which shows even where the name has no room. */
  short: string;
}

export interface Side {
  name: string;
  houses: { id: string; name: string }[];
  aember: number;
  keys: number;
  keys_to_win: number;
  /** Of the forged keys. It is empty in a game where no card cares. */
  key_colors: string[];
  key_cost: number;
  chains: number;
  check: boolean;
  labels: Record<"aember" | "keys" | "chains", string>;
  effects: { text: string; cards: number[] }[];
  zones: Record<Pile | "battleline" | "artifacts" | "playing" | "prophecies" | "references", Handle[]>;
  conditions: Condition[];
}

export interface Reason {
  text: string;
  rule: string;
}

export interface Move {
  kind: string;
  subject: string | null;
  label: string;
  refusals: Reason[];
}

export interface Option {
  index: number;
  label: string;
  card?: number;
  house?: string;
  place?: { player: Seat; index: number };
}

export interface LogLine extends Reason {
  number: number;
  cards: number[];
}

/** The parts with a fixed name. The others are named by a handle, a number or a rule's id, as in "card/12". */
export interface BoardParts {
  table: { active: Seat; bottom: Seat; step: string; house: string | null; winner: Seat | null; turn: number };
  status: {
    revision: number;
    position: number;
    game: number;
    prompt: string;
    fresh: number;
    spotlight: (number | string)[];
  };
  words: Words;
  language: string;
  other_language: { code: string; name: string };
  steps: { id: string; name: string; short: string }[];
  "side/0": Side;
  "side/1": Side;
  buttons?: Move[];
  link?: import("../base/surroundings.js").Link;
  guide?: { paragraphs: { text: string }[]; answers: unknown[]; controls: unknown[] };
  choice?: { source: Handle; picked: number[]; ordering?: boolean; shown?: number[]; options: Option[] };
  notice?: { number: number; kind: string; lines: Reason[]; cards: number[]; details: string | null };
  [name: `face/${string}` | `card/${string}`]: Partial<Card>;
  [name: `moves/${string}`]: Move[];
  [name: `log/${string}`]: LogLine;
  [name: `rule/${string}`]: { title: string; text: string };
}

export type View = ReturnType<typeof read>;

/** What is open on one view of a board. Python knows nothing of it. */
export interface Ui {
  /** The card whose moves, or whose text, a click has opened. */
  menu: Handle;
  /** A card that is being read but is not on this table, such as one in a comparison. */
  sample: Card | null;
  /** The card under the mouse or the keyboard's focus. */
  inspected: Handle;
  tray: { player: Seat; zone: Pile | "standing" | "conditions" } | null;
  trayHidden: boolean;
  /** What has been typed to find an answer in a long list. */
  sought: string;
  rule: string | null;
  /** Whether a folded log is open. */
  log: boolean;
  dismissed: number | null;
  pointed: number[];
  passing: string | null;
  /** Whether the latest press was a finger's, which can't enlarge a card by resting on it. */
  byTouch: boolean;
}

export interface Room {
  width: number;
  height: number;
}

export interface Shape extends Room {
  /** "wide" and "low" (a phone on its side) have a side column. "tall" and "phone" stack it above the table. */
  name: "wide" | "low" | "tall" | "phone";
  stacked: boolean;
  /** On a phone, either way up, the log folds away and a card's menu opens in the reader. */
  small: boolean;
  /** The widths of the table and of the side column. */
  table: number;
  side: number;
  /** How much larger than usual everything is drawn. */
  grow: number;
}

export interface CardSize {
  width: number;
  height: number;
  /** Whether an exhausted card has room to lie on its side. */
  turns: boolean;
}

export interface Context {
  view: View;
  ui: Ui;
  act: ReturnType<typeof actions>;
  shape: Shape;
  keep: ReturnType<typeof keeper>;
}

export interface Handles {
  root: HTMLElement;
  ui: Ui;
  act: Context["act"];
  draw(): void;
  connection: ReturnType<typeof connect>;
  current(): View;
}

/** What a page such as the lab puts in the place of the guide, the log and a card's menu. */
export interface Extension {
  /**
   * Fills a flex column. On a stacked board that is as tall as its content, but no taller than the table can spare,
   * so a panel asks for its height with `flex: 0 1 300px; min-height: 0`, and the table takes what is left.
   */
  side(context: Context): Child;
  /** The moves of the card `ui.menu`, as a ".kf-menu". The reader shows it under the card's text. */
  menu(context: Context): Child;
  /** The side column's width, and whether the board is too narrow to have one. */
  columns(width: number, view: View): { stacked: boolean; side: number };
  /** What the band asks for in place of the game's own prompt, if anything. */
  prompt?(): string | null | undefined;
  drawn(): void;
}
