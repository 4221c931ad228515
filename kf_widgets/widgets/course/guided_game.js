// The view of GuidedGameBoard.
import { render as lesson } from "./lesson.js";
import { asMatch } from "../play/match.js";

export const render = asMatch(lesson);
