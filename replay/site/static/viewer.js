// Steps through a match. The film's format is described in replay/site/frames.py.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const film = JSON.parse(byId("film").textContent);
  const last = film.status.length - 1;
  const [board, slider, numbers, list] = ["board", "slider", "numbers", "moves"].map(byId);
  const rows = film.status.map((_, turn) => byId(`turn-${turn}`));
  const parts = film.parts.map((part) => part.map((tag) => `<${film.tags[tag]}`).join(""));
  const reels = { plain: expand(film.plain), numbered: expand(film.numbered) };
  let current = last;
  let addressTimer;

  function expand(frames) {
    let before = [];
    return frames.map((frame) => {
      before = frame.flatMap((run) =>
        Array.isArray(run) ? before.slice(run[0], run[0] + run[1]) : run,
      );
      return before;
    });
  }

  function drawBoard() {
    const frame = reels[numbers.checked ? "numbered" : "plain"][current];
    const boxTurn = Math.max(...Object.keys(film.boxes).filter((turn) => turn <= current));
    board.setAttribute("viewBox", film.boxes[boxTurn]);
    // The parts are SVG that was escaped when the site was written.
    board.innerHTML = frame.map((part) => parts[part]).join("");
  }

  function swatch(fill) {
    const disc = document.createElement("i");
    disc.style.background = fill;
    return disc;
  }

  function writeStatus() {
    const status = film.status[current];
    byId("moment").textContent = status.moment;
    byId("note").textContent = status.note;
    document.querySelectorAll(".player").forEach((line, seat) => {
      line.querySelector(".swatches").replaceChildren(...status.players[seat].fills.map(swatch));
      line.querySelector(".tallies").textContent = status.players[seat].tallies;
    });
  }

  // Only the list scrolls, so that the board stays in view.
  function revealRow() {
    const row = rows[current];
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  }

  function show(turn) {
    rows[current].removeAttribute("aria-current");
    current = Math.max(0, Math.min(last, turn));
    rows[current].setAttribute("aria-current", "step");
    slider.value = current;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", current === last);
    drawBoard();
    writeStatus();
    revealRow();
  }

  // Some browsers refuse a flood of history entries, as from a held key, so those wait.
  function go(turn, hurried = false) {
    show(turn);
    const record = () => history.replaceState(null, "", `#turn-${current}`);
    clearTimeout(addressTimer);
    if (hurried) addressTimer = setTimeout(record, 150);
    else record();
  }

  function followAddress() {
    const found = /^#turn-(\d+)$/.exec(location.hash);
    show(found ? Number(found[1]) : last);
  }

  const steps = {
    first: () => 0,
    back: () => current - 1,
    forward: () => current + 1,
    last: () => last,
  };
  const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

  for (const [id, step] of Object.entries(steps)) {
    byId(id).addEventListener("click", () => go(step()));
  }
  document.addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(steps[keys[event.key]](), event.repeat);
  });
  slider.addEventListener("input", () => go(Number(slider.value), true));
  numbers.addEventListener("change", drawBoard);
  window.addEventListener("hashchange", followAddress);

  // With their ids, a link to a turn would scroll the page away from the board.
  for (const row of rows) row.removeAttribute("id");
  byId("controls").hidden = false;
  followAddress();
})();
