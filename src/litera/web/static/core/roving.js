// Many buttons as one stop of the Tab key, with the arrow keys moving among them.

const STEPS = { ArrowRight: 1, ArrowLeft: -1, Home: -Infinity, End: Infinity };
const RISES = { ArrowDown: 1, ArrowUp: -1 };

/** The group may be filled again at any time: the stop, and the focus, then keep their place. */
export function roving(group, label) {
  Object.assign(group, { role: "toolbar", ariaLabel: label });
  const buttons = () => [...group.querySelectorAll("button:enabled")];
  let place = 0;

  function moveTo(wanted, takesFocus) {
    const all = buttons();
    place = Math.max(0, Math.min(wanted, all.length - 1));
    all.forEach((one, n) => (one.tabIndex = n === place ? 0 : -1));
    if (takesFocus) all[place]?.focus({ preventScroll: document.activeElement === group });
  }

  group.addEventListener("focusin", ({ target }) => target !== group && moveTo(buttons().indexOf(target)));
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in STEPS) moveTo(place + STEPS[event.key], true);
    else if (event.key in RISES) moveTo(nearestInNextRow(buttons(), place, RISES[event.key]), true);
    else return;
    event.preventDefault();
  });
  new MutationObserver(() => moveTo(place, document.activeElement === group)).observe(group, { childList: true });
  return group;
}

function nearestInNextRow(buttons, place, direction) {
  const boxes = buttons.map((one) => one.getBoundingClientRect());
  const from = boxes[place];
  const distances = boxes.map(({ x, y }) => {
    const rise = (y - from.y) * direction;
    return rise > from.height / 2 ? 20 * rise + Math.abs(x - from.x) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : place;
}
