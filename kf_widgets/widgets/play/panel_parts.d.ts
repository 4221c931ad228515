// What panel.py describes.
import type { Order } from "../base/host.js";

export type Words = Record<string, string>;

export interface SavedGame {
  id: string;
  decks: string;
  facts: string[];
  over: boolean;
}

export interface Lobby {
  opponents: [id: string, name: string, about: string][];
  opponent: string;
  chains: [name: string, count: number][];
  most_chains: number;
  coach: boolean;
  saved: SavedGame[];
}

export interface Player {
  name: string;
  deck: string;
}

export interface Standing {
  turn: number;
  aember: number[];
  keys: number[];
}

export interface Finding {
  turn: number;
  title: string;
  moves: string[];
  gain: string;
}

export interface Review {
  name: string | null;
  summary: string;
  findings: Finding[];
}

export interface After {
  race: Standing[];
  most_keys: number;
  reviews: Review[];
}

export interface PanelParts {
  language: string;
  words: Words;
  messages: string[];
  lobby?: Lobby;
  players?: Player[];
  coach?: boolean;
  after?: After | null;
}

/** What the pieces of the panel draw with. */
export interface Context {
  words: Words;
  send(order: Order): void;
  draw(): void;
}
