// Steps through a match. replay/site/viewer.py writes its markup, and frames.py describes the film.
//
//   const viewer = ReplayViewer.mount(element, { address, keys, links });
//
// `address` keeps the turn in the page's address, `keys` takes the arrow keys, Home and End from
// the whole page, and `links` is the element whose links to turns it follows. It gives
// `show(turn, cells)`, `step(count)`, `turn`, `last` and `destroy()`, and fires `turn` events.
"use strict";
window.ReplayViewer = (() => {
  const SVG = "http://www.w3.org/2000/svg";
  const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
  const CELL = 40; // from one centre to the next, in the board's own units
  const LEGIBLE = 10; // pixels, for the labels round the board
  const LARGEST_LABEL = 22; // units; any larger and they would touch

  function expand(frames) {
    let before = [];
    return frames.map((frame) => {
      before = frame.flatMap((run) =>
        Array.isArray(run) ? before.slice(run[0], run[0] + run[1]) : run,
      );
      return before;
    });
  }

  function swatch(fill) {
    const disc = document.createElement("i");
    disc.style.background = fill;
    return disc;
  }

  class Board {
    constructor(frame, film) {
      this.frame = frame;
      this.svg = frame.querySelector("svg");
      this.label = frame.querySelector(".pointed");
      this.film = film;
      this.parts = film.parts.map((part) => part.map((tag) => `<${film.tags[tag]}`).join(""));
      this.reels = { plain: expand(film.plain), numbered: expand(film.numbered) };
    }

    draw(index, numbered, marked) {
      const stop = this.film.stops[index];
      this.grid = this.film.grids[stop.grid];
      this.svg.setAttribute("viewBox", this.grid.box);
      // The parts are SVG that was escaped when the film was made.
      const shown = this.reels[numbered ? "numbered" : "plain"][index];
      this.svg.innerHTML = shown.map((part) => this.parts[part]).join("");
      const names = marked.filter((name) => Object.hasOwn(this.grid.cells, name));
      for (const name of names) {
        const [cx, cy] = this.grid.cells[name];
        const ring = this.svg.appendChild(document.createElementNS(SVG, "circle"));
        const attributes = { class: "flagged", cx, cy, r: 23, "data-cell": name };
        for (const pair of Object.entries(attributes)) ring.setAttribute(...pair);
      }
      const ringed = names.length ? `, with ${names.join(", ")} marked` : "";
      this.svg.setAttribute("aria-label", `The board. ${stop.moment}${ringed}`);
      this.focus = names.length ? names : stop.played;
      this.label.hidden = true;
      this.fit();
    }

    enlarge(isOn) {
      const { frame, svg } = this;
      const width = Math.max(svg.viewBox.baseVal.width, 1.6 * svg.viewBox.baseVal.width * this.scale);
      frame.style.height = isOn ? `max(46svh, ${frame.offsetHeight}px)` : "";
      svg.style.width = isOn ? `${width}px` : "";
      frame.classList.toggle("enlarged", isOn);
      if (isOn) frame.tabIndex = 0;
      else frame.removeAttribute("tabindex");
      this.fit();
    }

    get scale() {
      return this.svg.getScreenCTM()?.a || 1;
    }

    // Keeps the labels legible, and on an enlarged board brings the turn's cells into view.
    fit() {
      const size = Math.min(LARGEST_LABEL, LEGIBLE / this.scale);
      for (const text of this.svg.querySelectorAll(".ruler")) {
        const isSmall = size > text.getAttribute("font-size") && text.textContent.length < 3;
        const isWide = /\D\D/.test(text.textContent);
        text.style.fontSize = isSmall && !isWide ? `${size}px` : "";
      }
      if (!this.frame.classList.contains("enlarged")) return;
      const window = this.frame.getBoundingClientRect();
      const spots = this.focus.filter((name) => this.grid.cells[name]).map((n) => this.place(n));
      if (!spots.length) return;
      const span = (axis) => [Math.min, Math.max].map((end) => end(...spots.map((s) => s[axis])));
      const [[left, right], [top, bottom]] = [span("x"), span("y")];
      const fits = right - left < window.width - CELL && bottom - top < window.height - CELL;
      const { x, y } = fits ? { x: (left + right) / 2, y: (top + bottom) / 2 } : spots[0];
      this.frame.scrollBy(x - window.left - window.width / 2, y - window.top - window.height / 2);
    }

    place(name) {
      return new DOMPoint(...this.grid.cells[name]).matrixTransform(this.svg.getScreenCTM());
    }

    point({ clientX, clientY }) {
      const at = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      const far = ([, [x, y]]) => Math.hypot(x - at.x, y - at.y);
      const nearest = Object.entries(this.grid.cells).reduce((a, b) => (far(b) < far(a) ? b : a));
      this.label.hidden = far(nearest) > 0.7 * CELL;
      const [spot, window] = [this.place(nearest[0]), this.frame.getBoundingClientRect()];
      this.label.textContent = nearest[0];
      this.label.style.left = `${spot.x - window.left + this.frame.scrollLeft}px`;
      this.label.style.top = `${Math.max(spot.y - window.top, 36) + this.frame.scrollTop}px`;
    }

    get shareInView() {
      const { top, bottom, height } = this.frame.getBoundingClientRect();
      return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
    }
  }

  function mount(root, { address = false, keys = false, links = root } = {}) {
    const one = (selector) => root.querySelector(selector);
    const film = JSON.parse(one(".film").textContent);
    const places = new Map(film.stops.map((stop, index) => [stop.key, index]));
    const [slider, numbers, list] = [".slider", ".numbers", ".moves"].map(one);
    const rows = new Map([...root.querySelectorAll("[data-key]")].map((r) => [r.dataset.key, r]));
    const board = new Board(one(".frame"), film);
    const last = Number(slider.max);
    const life = new AbortController();
    const on = (target, type, listener) =>
      target.addEventListener(type, listener, { signal: life.signal });
    let stop, marked, addressTimer;

    const stopAt = (key) => film.stops[places.get(key)];
    const endOf = (from) => (from.forward === null ? from.key : endOf(stopAt(from.forward)));
    const steps = {
      first: () => "0",
      back: () => stop.back ?? stop.key,
      forward: () => stop.forward ?? stop.key,
      last: () => (stop.home === null ? String(last) : endOf(stop)),
      home: () => stop.home ?? stop.key,
    };
    const drawBoard = () => board.draw(places.get(stop.key), numbers.checked, marked);

    function writeStatus() {
      const texts = { moment: stop.moment, flag: stop.flag, played: stop.move, outcome: stop.note };
      for (const [name, text] of Object.entries(texts)) one(`.${name}`).textContent = text;
      root.querySelectorAll(".player").forEach((line, seat) => {
        line.querySelector(".swatches").replaceChildren(...stop.players[seat].fills.map(swatch));
        line.querySelector(".tallies").textContent = stop.players[seat].tallies;
      });
      root.classList.toggle("in-variation", stop.home !== null);
      slider.value = stop.home ?? stop.key;
      slider.hidden = stop.home !== null;
      const home = one("[data-step=home]");
      if (stop.home === null && document.activeElement === home) one("[data-step=forward]").focus();
      home.hidden = stop.home === null;
      for (const button of root.querySelectorAll("[data-step]")) {
        button.setAttribute("aria-disabled", steps[button.dataset.step]() === stop.key);
      }
    }

    // Only the list scrolls, so that the board stays in view.
    function revealRow(row) {
      const [own, window] = [row, list].map((element) => element.getBoundingClientRect());
      const isLast = row.dataset.key === String(last);
      const bottom = isLast ? list.lastElementChild.getBoundingClientRect().bottom : own.bottom;
      list.scrollTop += Math.min(own.top - window.top, Math.max(0, bottom - window.bottom));
    }

    function show(turn, cells, reveal = true) {
      const nearest = Math.max(0, Math.min(last, Number.parseInt(turn, 10) || 0));
      rows.get(stop?.key)?.removeAttribute("aria-current");
      stop = stopAt(String(turn)) ?? stopAt(String(nearest));
      marked = cells?.length ? cells : stop.marked;
      rows.get(stop.key)?.setAttribute("aria-current", "step");
      writeStatus();
      drawBoard();
      if (list && reveal) revealRow(rows.get(stop.key));
      root.dispatchEvent(new CustomEvent("turn", { detail: stop.key, bubbles: true }));
    }

    // No way of stepping adds to the history, so the browser's Back always leaves the match.
    function record() {
      clearTimeout(addressTimer);
      try {
        if (address) history.replaceState({ numbers: numbers.checked }, "", `#turn-${stop.key}`);
      } catch {
        addressTimer = setTimeout(record, 1000); // some browsers refuse a flood of changes
      }
    }

    function go(turn, { cells, reveal, hurried } = {}) {
      show(turn, cells, reveal);
      clearTimeout(addressTimer);
      if (hurried) addressTimer = setTimeout(record, 150);
      else record();
    }

    function followAddress() {
      const asked = /^#turn-(\d.*)$/.exec(location.hash)?.[1];
      numbers.checked = history.state?.numbers ?? numbers.checked;
      show(asked ?? stop?.key ?? last);
    }

    function followLink(event) {
      const link = event.target.closest("a[data-turn]");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const isHere = link.closest("[data-key]")?.dataset.key === link.dataset.turn;
      const cells = link.dataset.cells?.split(" ").filter(Boolean);
      go(link.dataset.turn, { cells, reveal: !isHere });
      // A link from outside leads to its note, which on a phone may lie below the turn's own line.
      const note = link.dataset.note && one(`.finding[data-note="${link.dataset.note}"]`);
      if (note) revealRow(note);
      if (!root.contains(link)) root.scrollIntoView({ block: "nearest" });
      else if (board.shareInView < 0.9) board.frame.scrollIntoView({ block: "nearest" });
    }

    // A key never changes a board that cannot be seen, and leaves other controls their own keys.
    function followKey(event) {
      const step = KEYS[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const isTaken = event.target.closest?.("textarea, select, pre, input:not([type=checkbox])");
      const pans = event.target.scrollWidth > event.target.clientWidth && event.target.tabIndex >= 0;
      if (isTaken || pans || board.shareInView < 0.25) return;
      event.preventDefault();
      go(steps[step](), { hurried: event.repeat });
    }

    for (const button of root.querySelectorAll("[data-step]")) {
      on(button, "click", () => go(steps[button.dataset.step]()));
    }
    on(one(".enlarge"), "click", ({ currentTarget: button }) => {
      const isOn = button.getAttribute("aria-pressed") === "false";
      button.setAttribute("aria-pressed", isOn);
      board.enlarge(isOn);
    });
    on(slider, "input", () => go(slider.value, { hurried: true }));
    on(numbers, "change", () => {
      drawBoard();
      record();
    });
    on(links, "click", followLink);
    on(keys ? document : root, "keydown", followKey);
    for (const type of ["pointermove", "pointerdown"]) on(board.svg, type, (e) => board.point(e));
    on(board.svg, "pointerleave", (event) => (board.label.hidden ||= event.pointerType === "mouse"));
    on(window, "resize", () => board.fit());
    if (address) for (const type of ["hashchange", "pageshow"]) on(window, type, followAddress);

    // With their ids, a link to a turn would scroll the page away from the board.
    for (const row of rows.values()) row.removeAttribute("id");
    one(".controls").hidden = false;
    if (address) followAddress();
    else show(last);

    return {
      show: (turn, cells) => go(turn, { cells }),
      step(count) {
        for (let done = 0; done < Math.abs(count); done++) go(steps[count < 0 ? "back" : "forward"]());
      },
      get turn() {
        return Number.parseInt(stop.key, 10);
      },
      last,
      destroy() {
        clearTimeout(addressTimer);
        life.abort();
      },
    };
  }

  return { mount };
})();
