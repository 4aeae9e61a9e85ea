// The item in hand, its points and forms, and the keys.
"use strict";
(() => {
  const main = byId("item");
  const visited = [];
  const drafts = new Map(); // what he has typed and not saved, by item and form
  const searches = new Map();
  const POINTS_OF_FILTER = { conflict: /^conflict/, held: /^not published/, ours: /^our erratum/ };
  const PRESSING = /^(proposal|fault|conflict)/;
  let item = null;
  let clicked = null;
  let chosen = 0;
  let previews = true;
  let typing, catchingUp;
  let turn = Promise.resolve();

  const point = () => item?.points[chosen];
  const openForm = () => main.querySelector("form:not([hidden])");

  function say(text, isError = false) {
    Object.assign(byId("message"), { textContent: text, className: isError ? "error" : "" });
  }

  // Quick keys wait their turn, so that each acts on what the one before it left.
  function inTurn(work) {
    const begin = () => (document.body.setAttribute("aria-busy", "true"), work());
    const end = () => document.body.removeAttribute("aria-busy");
    turn = turn.then(begin).catch((error) => say(error.message, true)).then(end);
  }

  function takeQueue(answer) {
    Queue.take(answer.rows, answer.stale);
    clearTimeout(catchingUp);
    if (answer.stale) catchingUp = setTimeout(() => inTurn(refreshQueue), 20);
  }

  const refreshQueue = async () => takeQueue(await ask("queue"));

  function choose(index) {
    chosen = Math.max(0, Math.min(item.points.length - 1, index));
    for (const row of main.querySelectorAll("[data-point]")) {
      const isChosen = Number(row.dataset.point) === chosen;
      row.setAttribute("aria-current", isChosen);
      if (isChosen) row.scrollIntoView({ block: "nearest" });
    }
    clicked = null;
    Source.choose(point()?.marks ?? []);
    showBoard();
  }

  function showBoard() {
    const preview = previews && point()?.preview;
    const label = preview ? (preview.other ? `The board of ${preview.other}:` : `With ${point().text}:`) : "";
    Stage.show("board", { id: item.id, ...preview }, point() ?? {}, label);
  }

  const firstPoint = () => item.points.findIndex((p) => (POINTS_OF_FILTER[Queue.wanted()] ?? PRESSING).test(p.kind));

  function display(fresh, index) {
    const scrolled = fresh && fresh.id === item?.id ? byId("source").scrollTop : null;
    item = fresh;
    Stage.clear();
    Queue.choose(item?.id ?? "");
    history.replaceState(null, "", `#${encodeURIComponent(item?.id ?? "")}`);
    // The server has escaped all text in it.
    main.innerHTML = item?.html ?? '<p class="quiet empty">Nothing here needs you.</p>';
    main.className = "";
    if (!item) return;
    const [source, first] = [byId("source"), main.querySelector(".inside")];
    source.scrollTop = scrolled ?? (first ? first.offsetTop - 80 : 0);
    previews = true;
    choose(index ?? firstPoint());
    search(item).catch((error) => say(error.message, true));
  }

  // A second request would start the same search afresh.
  function lookFor(id) {
    if (!searches.has(id)) searches.set(id, ask("search", { id }).finally(() => searches.delete(id)));
    return searches.get(id);
  }

  // The forms are not replaced, since he may be typing.
  function takeProposals(fresh) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: fresh.html });
    for (const id of ["points", "source"]) byId(id).replaceChildren(...content.getElementById(id).childNodes);
    if (!openForm()) main.querySelector("aside").replaceWith(content.querySelector("aside"));
    Object.assign(item, fresh);
    chosen = 0;
    if (!openForm()) choose(firstPoint());
  }

  // While he reads one match, those after it are searched.
  async function search(shown) {
    while (item === shown && shown.searching) {
      await lookFor(shown.id);
      const fresh = item === shown && (await ask("item", { id: shown.id })).item;
      if (item === shown && !fresh.searching) takeProposals(fresh);
    }
    for (const id of Queue.faultyAhead()) if (item === shown) await lookFor(id).catch(() => {});
  }

  async function open(id, remembers = true) {
    const fresh = id ? (await ask("item", { id })).item : null;
    if (remembers && item && item.id !== id) visited.push(item.id);
    if (byId("message").className) say("");
    display(fresh);
  }

  async function change(name, request) {
    const answer = await ask(name, { id: item?.id ?? "", ...request });
    const rivalsAbove = item?.points.slice(0, chosen + 1).findLastIndex((p) => !p.is_rival) ?? 0;
    takeQueue(answer);
    say(answer.message.replaceAll(" -> ", " → "));
    if (answer.item) display(answer.item, answer.item.id === item?.id ? rivalsAbove : undefined);
    else await open(Queue.first());
    main.focus({ preventScroll: true });
  }

  function press(name) {
    const key = point()?.keys[name];
    if (key) return change("decide", key[1]);
    const offered = Object.entries(point()?.keys ?? {}).map(([key, [label]]) => `${key[0]}: ${label}`);
    if (item?.searching) return say("The proposals are still being looked for.");
    return say(offered.length ? `Here, the keys are ${offered.join("; ")}.` : "There is nothing to decide here.");
  }

  function toggle(action, wish) {
    const button = main.querySelector(`header [data-action="${action}"]`);
    return button && change("decide", { wishes: { [wish]: button.dataset.value === "true" } });
  }

  function showForm(name) {
    for (const form of main.querySelectorAll("form")) form.hidden = form.id !== name;
    main.className = name;
    if (byId("trial")) byId("trial").hidden = true;
    clearTimeout(typing);
    const draft = drafts.get(`${item.id} ${name}`);
    if (draft !== undefined) byId(name).elements.text.value = draft;
    return name ? byId(name).elements : null;
  }

  function step(by) {
    Stage.step(by);
    Source.revealTurn();
  }

  // The move that he clicked, or the point's, or else the turn that the board shows.
  function inHand() {
    const turn = Stage.turn();
    if (clicked?.turn === turn && clicked) return clicked;
    const isAtPoint = point()?.token && (turn === undefined || (point().turn ?? turn) === turn);
    return isAtPoint ? point() : { turn, token: Source.movesOf(turn).join(" ") };
  }

  function correction({ turn, token, right, reason }) {
    const number = turn.value.trim() ? Number(turn.value) : null;
    return { wishes: { correct: [token.value, right.value], turn: number, reason: reason.value } };
  }

  async function tryRules() {
    const request = { id: item.id, text: byId("rules").elements.text.value };
    const board = await Stage.show("try-rules", request, {}, "With these rules:");
    if (!board || openForm()?.id !== "rules") return;
    const lines = board.findings.map((text) => Object.assign(document.createElement("li"), { textContent: text }));
    byId("trial").replaceChildren(...lines);
    byId("trial").hidden = false;
  }

  async function saveDetails(fields) {
    const isNew = (field) => field.value.trim() !== field.defaultValue;
    const wishes = {};
    for (const name of ["game", "title", "date", "note"]) {
      if (isNew(fields[name])) wishes[name] = fields[name].value.trim();
    }
    const { same, publish, first, second } = fields;
    if (isNew(same) && same.value.trim()) wishes.same = same.value.trim();
    else if (isNew(same)) wishes.different = same.defaultValue;
    if (publish.value && !publish.selectedOptions[0].defaultSelected) wishes.publish = publish.value === "true";
    const renamed = [first, second].filter(isNew);
    const everywhere = fields.everywhere.checked && renamed.every((field) => field.defaultValue);
    if (renamed.length && !everywhere) wishes.players = [first.value, second.value];
    if (Object.keys(wishes).length || !renamed.length) await change("decide", { wishes });
    for (const field of everywhere ? renamed : []) {
      await change("person", { name: field.value, text: field.defaultValue });
    }
  }

  const submissions = {
    correct: (fields) => change("decide", correction(fields)),
    details: saveDetails,
    rules: ({ file, text }) => change("save-rules", { name: file.value, text: text.value }),
    typeOut: ({ text }) => change("type-out", { text: text.value }),
  };

  const actions = {
    accept: () => press("accept"),
    reject: () => press("reject"),
    played: () => press("played"),
    yes: () => press("yes"),
    read: () => toggle("read", "read"),
    notAMatch: () => toggle("notAMatch", "not_a_match"),
    undo: () => change("undo"),
    readAgain: () => (say("Reading…"), change("read-again")),
    next: () => (Queue.neighbour(1) ? open(Queue.neighbour(1)) : say("Nothing else is in this queue.")),
    back: () => open(visited.filter(Queue.has).length ? visited.splice(visited.findLastIndex(Queue.has))[0] : Queue.neighbour(-1) || item?.id, false),
    down: () => item && choose(chosen + 1),
    up: () => item && choose(chosen - 1),
    compare: () => item && ((previews = !previews), showBoard()),
    left: () => step(-1),
    right: () => step(1),
    start: () => step(-Infinity),
    end: () => step(Infinity),
    help: () => byId("help").showModal(),
    filter: () => byId("filter").focus(),
    search: () => byId("search").select(),
    close() {
      if (openForm()) (showForm(""), choose(chosen));
      main.focus({ preventScroll: true });
    },
    correct() {
      if (!item?.replayed) return say("Name its game first: press e.");
      const fields = showForm("correct");
      fields.turn.value = inHand().turn ?? "";
      fields.token.value = fields.right.value = inHand().token;
      return (fields.token.value ? fields.right : fields.turn).select();
    },
    details: () => byId("details") && showForm("details").game.select(),
    typeOut: () => byId("typeOut") && showForm("typeOut").text.focus(),
    async rules() {
      if (!byId("rules")) return;
      const { file, text } = byId("rules").elements;
      if (!text.value) {
        const sheet = await ask("rules", { id: item.id });
        [file.value, text.value] = [sheet.file, sheet.text];
      }
      showForm("rules");
      text.focus();
      text.setSelectionRange(0, 0);
      text.scrollTop = 0;
      tryRules();
    },
  };

  const keys = {
    a: "accept", r: "reject", p: "played", y: "yes", n: "next", b: "back", c: "correct", g: "rules",
    e: "details", t: "typeOut", d: "read", x: "notAMatch", u: "undo", f: "filter", "/": "search",
    "?": "help", " ": "compare", ArrowDown: "down", ArrowUp: "up", ArrowLeft: "left",
    ArrowRight: "right", Home: "start", End: "end",
  };

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (byId("help").open) return;
    if (key === "Escape" || (key === "Enter" && target.closest("nav :is(input, select)"))) return inTurn(actions.close);
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) return openForm()?.requestSubmit();
    const isTyped = target.matches("textarea, select, input:not([type=range], [type=checkbox])");
    const isNative = (key === " " && target.matches("button, input")) || (target.id === "source" && key.length > 1);
    const action = keys[key] ?? keys[key.toLowerCase()];
    if (!action || isTyped || isNative || event.altKey || event.ctrlKey || event.metaKey) return;
    if (openForm() && key.length === 1) return;
    event.preventDefault();
    // A held key must not decide what he has not seen.
    if (!event.repeat || key.length > 1) inTurn(actions[action]);
  });

  document.addEventListener("click", ({ target }) => {
    const [row, listed, button] = ["#queue li", "[data-point]", "[data-action]"].map((s) => target.closest(s));
    const move = target.matches("mark") && Source.moveAt(target);
    if (move) (Stage.showTurn(move.turn, []), (clicked = move), main.focus({ preventScroll: true }));
    if (move && openForm()?.id === "correct") actions.correct();
    if (row) inTurn(() => open(row.dataset.id));
    if (listed && Number(listed.dataset.point) !== chosen) choose(Number(listed.dataset.point));
    if (button) (inTurn(actions[button.dataset.action]), button.blur());
  });

  main.addEventListener("submit", (event) => {
    event.preventDefault();
    clearTimeout(typing);
    const form = event.target;
    inTurn(async () => {
      const draft = `${item?.id} ${form.id}`;
      if (form.isConnected) (await submissions[form.id](form.elements), drafts.delete(draft));
    });
  });

  main.addEventListener("turn", () => Source.underline(Stage.turn()));

  main.addEventListener("input", ({ target: { form } }) => {
    clearTimeout(typing);
    if (form?.elements.text) drafts.set(`${item.id} ${form.id}`, form.elements.text.value);
    if (form?.id === "rules") typing = setTimeout(tryRules, 200);
    if (form?.id !== "correct") return;
    const request = { id: item.id, ...correction(form.elements) };
    typing = setTimeout(() => Stage.show("board", request, { turn: request.wishes.turn }, "With your correction:"), 120);
  });

  for (const id of ["filter", "search"]) {
    byId(id).addEventListener("input", () => inTurn(() => (id === "filter" || Queue.first() !== item?.id) && open(Queue.first())));
  }
  // He may have decided something in another window, or in a file.
  window.addEventListener("focus", () => inTurn(async () => {
    await refreshQueue();
    if (!item || item.searching || openForm()) return;
    const fresh = Queue.has(item.id) ? (await ask("item", { id: item.id })).item : null;
    if (fresh?.html !== item.html) display(fresh);
  }));
  window.addEventListener("hashchange", () => inTurn(() => open(decodeURIComponent(location.hash.slice(1)))));
  window.addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());

  inTurn(async () => {
    await refreshQueue();
    const wanted = decodeURIComponent(location.hash.slice(1));
    await open(Queue.has(wanted) ? wanted : Queue.first());
  });
})();
