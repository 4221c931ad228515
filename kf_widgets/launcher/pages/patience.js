// anywidget gives a widget 2 seconds to start, and then leaves it blank for good. A busy computer can need longer.
(() => {
  const ANYWIDGET_LIMIT = 2000;
  const OUR_LIMIT = 120000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(milliseconds === ANYWIDGET_LIMIT ? OUR_LIMIT : milliseconds);
})();
