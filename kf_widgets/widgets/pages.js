// Every page, by the name that its widget gives in `_module`. The bundle starts here.
/** @import { Host, Page } from "./base/host.js" */
import { render as ask } from "./ask/ask.js";
import { mount } from "./base/mount.js";
import { render as board } from "./board/board.js";
import { render as paced } from "./board/paced.js";
import { render as browser } from "./cards/browser.js";
import { render as card } from "./cards/card.js";
import { render as guidedGame } from "./course/guided_game.js";
import { render as lesson } from "./course/lesson.js";
import { render as map } from "./course/map.js";
import { render as deckPicker } from "./deck_picker/deck_picker.js";
import { render as deckMine } from "./decks/deck_mine.js";
import { render as deckTrial } from "./decks/deck_trial.js";
import { render as deckView } from "./decks/deck_view.js";
import { render as plan } from "./kitchen/plan.js";
import { render as tour } from "./kitchen/tour.js";
import { render as fights } from "./lab/fights.js";
import { render as lab } from "./lab/lab.js";
import { render as outcomes } from "./lab/outcomes.js";
import { render as match } from "./play/match.js";
import { render as play } from "./play/play.js";
import { render as puzzles } from "./puzzles/puzzles.js";
import { render as rule } from "./rules/rule.js";
import { render as rulingSubjects } from "./rules/ruling_subjects.js";
import { render as summary } from "./rules/summary.js";

/** @type {Record<string, Page>} */
const PAGES = {
  "ask.js": ask,
  "board.js": board,
  "paced.js": paced,
  "browser.js": browser,
  "card.js": card,
  "guided_game.js": guidedGame,
  "lesson.js": lesson,
  "map.js": map,
  "deck_picker.js": deckPicker,
  "deck_mine.js": deckMine,
  "deck_trial.js": deckTrial,
  "deck_view.js": deckView,
  "plan.js": plan,
  "tour.js": tour,
  "fights.js": fights,
  "lab.js": lab,
  "outcomes.js": outcomes,
  "match.js": match,
  "play.js": play,
  "puzzles.js": puzzles,
  "rule.js": rule,
  "ruling_subjects.js": rulingSubjects,
  "summary.js": summary,
};

/**
 * @param {string} name
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function showPage(name, host, el) {
  const page = PAGES[name];
  if (!page) throw new Error(`pages.js lists no page called ${name}.`);
  return mount(page, host, el);
}
