// Sends clicks to Python and notices when it stops answering. The state is "ok", "busy" or "lost".
// A healthy board sends nothing by itself, so it keeps no kernel awake.

const SLOW = 1500;
const SILENT = 6000;
const GONE = ["dead", "restarting", "autorestarting", "terminating"];

export function connect(model, onChange) {
  const kernel = model.widget_manager?.kernel;
  let state = "ok";
  let askedAt = null; // when the oldest unanswered message left
  let idleSince = 0;
  let gone = false;
  let ticks = 0;

  const show = (next) => {
    if (next !== state) onChange((state = next));
  };
  const post = (message) => {
    askedAt ??= performance.now();
    try {
      model.send(message);
    } catch {
      gone = true; // Jupyter throws when it knows that the kernel is dead.
    }
  };
  const check = () => {
    const now = performance.now();
    const offline = kernel && kernel.connectionStatus !== "connected";
    if (kernel?.isDisposed || GONE.includes(kernel?.status)) gone = true;
    if (kernel?.status === "busy" && !offline) idleSince = now;
    if (gone || offline) askedAt ??= now;
    if (askedAt === null) return;
    if (gone || now - Math.max(askedAt, idleSince) > SILENT) show("lost");
    else if (now - askedAt > SLOW) show("busy");
    // Ask again now and then, so that the board recovers when Python does.
    if (++ticks % (state === "lost" ? 6 : 4) === 0 && !offline && kernel?.status !== "busy") post({ do: "ping" });
  };
  const heard = () => {
    [askedAt, gone, ticks] = [null, false, 0];
    show("ok");
  };

  const timer = setInterval(check, 500);
  kernel?.statusChanged?.connect(check);
  model.on("msg:custom", heard);
  return {
    get state() {
      return state;
    },
    /** Does nothing while an earlier click is unanswered. */
    send(message) {
      if (askedAt === null) post(message);
    },
    close() {
      clearInterval(timer);
      kernel?.statusChanged?.disconnect(check);
    },
  };
}
