// The queue: its filters, its progress, and those of its rows that are in view.
"use strict";
const Queue = (() => {
  const [filter, search, scroller, list] = ["filter", "search", "scroller", "queue"].map((id) =>
    document.getElementById(id),
  );
  const ROW_HEIGHT = 48;
  const SEARCHED_AHEAD = 5;
  const OPTIONAL = ["ours", "held"]; // these are listed whether or not they need him
  const labels = [...filter.options].map((option) => option.text);
  const NEEDS = ["faulty", "conflict", "unknown", "aside"];
  const ranks = new Map();
  let rows = [];
  let shown = [];
  let current = "";

  function passes(row, wanted) {
    if (wanted === "all" || wanted === row.state) return true;
    return row.kinds.includes(wanted) && (row.state === "open" || OPTIONAL.includes(wanted));
  }

  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function isWanted(row) {
    const words = plain(search.value).split(/\s+/).filter(Boolean);
    const text = words.length ? plain(`${row.id} ${row.title} ${row.facts} ${row.verdict}`) : "";
    return passes(row, filter.value) && words.every((word) => text.includes(word));
  }

  function element(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  }

  function drawRows() {
    const first = Math.max(0, Math.floor(scroller.scrollTop / ROW_HEIGHT) - 5);
    const count = Math.ceil(scroller.clientHeight / ROW_HEIGHT) + 10;
    list.style.height = `${shown.length * ROW_HEIGHT}px`;
    list.style.paddingTop = `${first * ROW_HEIGHT}px`;
    const items = shown.slice(first, first + count).map((row) => {
      const isAside = row.kinds.includes("aside");
      const item = element("li", row.state, "");
      item.dataset.id = row.id;
      if (row.id === current) item.setAttribute("aria-current", "true");
      const isConflict = row.kinds.includes("conflict") && row.verdict !== "faulty";
      const word = isConflict ? "conflict" : row.verdict;
      item.append(
        element("b", "", isAside ? row.title : row.id),
        element("span", `verdict ${word}`, word),
        element("small", "", isAside ? row.facts : `${row.title}, ${row.facts}`),
      );
      return item;
    });
    list.replaceChildren(...items);
  }

  // The one in hand stays in view after it is settled.
  function draw() {
    shown = rows.filter((row) => row.id === current || isWanted(row));
    drawRows();
  }

  function take(fresh, stale) {
    rows = fresh.map(([id, title, facts, verdict, kinds, state]) => ({
      id, title, facts, verdict, kinds, state,
    }));
    // The most pressing come first, and a row keeps its place once it is settled.
    for (const { id, kinds } of rows) {
      const rank = NEEDS.findIndex((need) => kinds.includes(need));
      if (!ranks.has(id)) ranks.set(id, rank < 0 ? NEEDS.length : rank);
    }
    rows.sort((a, b) => ranks.get(a.id) - ranks.get(b.id));
    const count = (wanted) => rows.filter((row) => passes(row, wanted)).length;
    [...filter.options].forEach((option, n) => (option.text = `${labels[n]} (${count(option.value)})`));
    const [open, done] = [count("open"), count("done")];
    Object.assign(document.getElementById("progress"), { max: open + done || 1, value: open ? done : done || 1 });
    const tally = open ? `${done} of ${open + done} done` : `Nothing needs you: ${done} done`;
    document.getElementById("tally").textContent = tally + (stale ? `; replaying ${stale} more` : "");
    draw();
  }

  function choose(id) {
    current = id;
    draw();
    const top = shown.findIndex((row) => row.id === id) * ROW_HEIGHT;
    const lowest = top + 2 * ROW_HEIGHT - scroller.clientHeight;
    if (top >= 0) scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, lowest));
    drawRows();
  }

  // The next row that the filter wants, round the end if need be.
  function neighbour(step) {
    const at = rows.findIndex((row) => row.id === current);
    for (let n = 1; n <= rows.length; n++) {
      const row = rows.at(((at < 0 && step < 0 ? 0 : at) + n * step) % rows.length);
      if (row.id !== current && isWanted(row)) return row.id;
    }
    return "";
  }

  function faultyAhead() {
    const after = shown.slice(shown.findIndex((row) => row.id === current) + 1);
    return after.filter((row) => row.verdict === "faulty").slice(0, SEARCHED_AHEAD).map((row) => row.id);
  }

  scroller.addEventListener("scroll", drawRows);
  window.addEventListener("resize", drawRows);
  for (const field of [filter, search]) field.addEventListener("input", draw);
  return {
    take,
    choose,
    neighbour,
    faultyAhead,
    wanted: () => filter.value,
    first: () => rows.find(isWanted)?.id ?? "",
    has: (id) => rows.some((row) => row.id === id),
  };
})();
