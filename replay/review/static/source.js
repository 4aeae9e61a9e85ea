// The source as printed: its marks, and keeping the one that matters in view.
"use strict";
const Source = (() => {
  const marks = () => [...byId("source").querySelectorAll("mark")];
  const namesOf = (mark) => mark.dataset.marks.split("|");

  function moveAt(mark) {
    const found = namesOf(mark).map((name) => /^m(\d+) (.*)/.exec(name)).find(Boolean);
    return found && { turn: Number(found[1]), token: found[2] };
  }

  function reveal(target) {
    const box = byId("source");
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    if (!target.matches("mark")) box.scrollTop += target.nextElementSibling.querySelector(".inside").getBoundingClientRect().top - outer.top - 80;
    else if (inner.top < outer.top + 30 || inner.bottom > outer.bottom - 30) {
      box.scrollTop += inner.top - outer.top - outer.height / 2;
    }
    if (target.matches("mark") && (inner.left < outer.left || inner.right > outer.right)) {
      box.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
  }

  // A name is a mark's, or another copy's. The first that is there comes into view.
  function choose(names) {
    const all = marks();
    for (const mark of all) mark.classList.toggle("chosen", namesOf(mark).some((name) => names.includes(name)));
    const places = [...all, ...byId("source").querySelectorAll("h3:has(+ pre .inside)")];
    const isCalled = (name) => (place) => (place.dataset.marks ?? place.dataset.excerpt).split("|").includes(name);
    const target = names.map((name) => places.find(isCalled(name))).find(Boolean);
    if (target) reveal(target);
  }

  function underline(turn) {
    for (const mark of marks()) mark.classList.toggle("now", turn !== undefined && moveAt(mark)?.turn === turn);
  }

  function revealTurn() {
    const mark = byId("source")?.querySelector("mark.now");
    if (mark) reveal(mark);
  }

  const movesOf = (turn) => marks().map(moveAt).filter((move) => move && move.turn === turn).map((move) => move.token);

  return { choose, underline, revealTurn, moveAt, movesOf };
})();
