// The view of GuidedGameBoard.
import { render as lesson } from "./lesson.js";
import { paced } from "../board/paced.js";

export const render = paced(lesson);
