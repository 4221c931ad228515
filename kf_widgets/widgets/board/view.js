// Reads the parts that Python sends (table_parts.py) as one object. It holds no rule: it only looks things up.

export function read(host) {
  const parts = { ...host.parts() };
  const named = (prefix) => Object.keys(parts).filter((name) => name.startsWith(prefix)).map((name) => parts[name]);
  const options = parts.choice?.options ?? [];
  const card = (handle) => parts[`card/${handle}`] && { ...parts[`face/${handle}`], ...parts[`card/${handle}`], handle };
  const log = named("log/").sort((a, b) => a.number - b.number);
  const legal = (move) => !move.refusals.length;
  const moves = (handle) => parts[`moves/${handle}`] ?? [];
  return {
    ...parts.table,
    ...parts.status,
    words: parts.words,
    steps: parts.steps,
    guide: parts.guide,
    choice: parts.choice,
    notice: parts.notice,
    sides: [parts["side/0"], parts["side/1"]],
    language: parts.language,
    otherLanguage: parts.other_language,
    buttons: parts.buttons ?? [],
    log,
    changed: log.filter((line) => line.number >= parts.status.fresh).flatMap((line) => line.cards),
    anyCardCanAct: named("moves/").flat().some(legal),
    card,
    moves,
    rule: (id) => parts[`rule/${id}`],
    canAct: (handle) => moves(handle).some(legal),
    optionFor: (handle) => options.find((option) => option.card === handle),
    places: (player) => options.filter((option) => option.place?.player === player),
    lit: (name) => parts.status.spotlight.includes(name),
  };
}

/** The cards that the pending choice offers but that lie in a pile, not on the table. */
export function offeredFromPiles(view, plans) {
  const drawn = view.sides.flatMap(({ zones }, player) => {
    const inPlay = [...zones.battleline, ...zones.artifacts];
    const upgrades = inPlay.flatMap((handle) => view.card(handle).upgrades ?? []);
    return [...inPlay, ...upgrades, ...plans[player].held, ...zones.playing];
  });
  return (view.choice?.options ?? []).map((option) => option.card).filter((handle) => handle && !drawn.includes(handle));
}
