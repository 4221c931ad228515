// What drawing_parts.py sends, and what the scripts that draw it share.
import type { Child } from "../base/dom.js";
import type { Subject } from "../cards/art.js";

export interface Word {
  text: string;
  symbol: string;
  after: string;
}

export interface Card extends Subject {
  title: string;
  type_name: string;
  traits: string[];
  bonus: number;
  tokens: Record<string, { value: number | boolean }>;
}

export interface PrintedCard extends Card {
  lines: Word[][];
  number: number;
}

export interface Side {
  houses: string[];
  aember: number;
  /** For each key, whether it is forged. */
  keys: boolean[];
  chains: number;
  hand: number;
  archives: number;
  battleline: (Card & { upgrades: Card[] })[];
  artifacts: Card[];
  discard: Card[];
}

export interface Lettering {
  archon: string;
  other_archon: string;
  front: string;
  back: string;
  unforged: string;
  forged: string;
  coin: string;
}

/** What is particular to each drawing, by its name. */
export interface Shown {
  kit: object;
  memo: object;
  identity: { houses: { id: string; name: string }[]; each: number; cards: PrintedCard[] };
  card: { card: PrintedCard };
  table: { sides: [Side, Side] };
  piles: { of: "cards" | "damage" | "aember"; sizes: number[]; cards: PrintedCard[] };
}

export type Drawing<Name extends keyof Shown = keyof Shown> = {
  name: Name;
  caption: string;
  /** By part. */
  labels: Record<string, string>;
  words: Lettering;
} & Shown[Name];

/** By its middle. */
export type Box = [x: number, y: number, width: number, height: number];

export interface Label {
  x: number;
  /** The top edge. */
  y: number;
  /** It breaks into lines to stay this narrow. */
  room?: number;
  /** The height at which a line leads to it from its part's box. */
  leader?: number;
}

export interface Canvas {
  width: number;
  height: number;
  wide: boolean;
  /** A part that can be selected anywhere in its `box` or on its label. */
  part(name: string, box: Box, label: Label | null, ...content: Child[]): Child;
}
