// The view of PacedBoard: a board that sends a tick when its delay has passed with no change (paced_board.py).
import { render as board } from "./board.js";

export const paced = (renderBoard) => (host, el) => {
  const stopBoard = renderBoard(host, el);
  el.firstChild.dataset.paced = "";
  // That has made the log shorter, so its latest line has slipped out of view.
  const lines = el.querySelector(".kf-lines");
  if (lines) lines.scrollTop = lines.scrollHeight;
  let timer;
  let awaited;

  function wait() {
    const { delay, ticks, status: { revision } } = host.parts();
    if (awaited === `${revision}/${delay}/${ticks}`) return;
    awaited = `${revision}/${delay}/${ticks}`;
    clearTimeout(timer);
    // Python drops a tick of an old revision, so two views of one board don't double the pace.
    if (delay != null) timer = setTimeout(() => host.send({ do: "tick", revision }), delay * 1000);
  }

  host.listen(wait);
  wait();
  return () => {
    clearTimeout(timer);
    stopBoard();
  };
};

export const render = paced(board);
