// The page of games. All of its state is in the address: the filters, the page, the game and the move.
(async () => {
  const PAGE_SIZE = 50;
  const FILTERS = ["bot", "opponent", "result", "ending", "order"];

  /** @param {string} id */
  const element = (id) => Dom.find(document, `#${id}`, HTMLElement);
  /** @param {string} name */
  const select = (name) => Dom.find(document, `select[name=${name}]`, HTMLSelectElement);
  const state = () => new URLSearchParams(location.hash.slice(1));

  /** @param {unknown} problem */
  function report(problem) {
    element("problem").textContent = problem instanceof Error ? problem.message : String(problem);
    element("problem").hidden = false;
  }

  const index = await Archive.index().catch(report);
  if (!index) return;
  const { tiles, games, bots, reasons } = index;

  /**
   * Returns this address with some keys changed. An empty value takes its key out.
   * @param {Record<string, string | number>} changes
   */
  function address(changes) {
    const next = state();
    for (const [key, value] of Object.entries(changes)) {
      if (value === "") next.delete(key);
      else next.set(key, String(value));
    }
    return `#${next}`;
  }

  const viewer = new Viewer(element("replay"), tiles, (move) => address({ move }));

  /**
   * @param {Listing} game
   * @param {number} seat
   * @param {string} result
   */
  function hasResult({ ranks, reason, forfeited }, seat, result) {
    if (result === "forfeited") return ((forfeited >> seat) & 1) === 1;
    const first = ranks.indexOf(1) === ranks.lastIndexOf(1) ? "won" : "drawn";
    return !result || (reason !== "void" && result === (ranks[seat] === 1 ? first : "lost"));
  }

  function chosenGames() {
    const [bot, opponent, result, ending, order] = FILTERS.map((key) => state().get(key) ?? "");
    const chosen = games.filter(
      (game) =>
        (!ending || game.reason === ending) &&
        (!opponent || game.players.some(({ name }) => name === opponent)) &&
        game.players.some(
          ({ name }, seat) =>
            (bot ? name === bot : name !== opponent) && hasResult(game, seat, result),
        ),
    );
    const sign = order === "longest" ? -1 : 1;
    return order ? chosen.sort((a, b) => sign * (a.plies - b.plies)) : chosen;
  }

  /** @param {Listing} game */
  function row(game) {
    const players = game.players.map(({ name }, seat) =>
      Dom.html(
        "span",
        hasResult(game, seat, "won") ? { class: "winner" } : {},
        Artwork.badge(seat),
        Dom.html(
          "span",
          { class: "name" },
          name,
          hasResult(game, seat, "forfeited") ? Dom.html("small", { class: "bad" }, " forfeit") : "",
        ),
      ),
    );
    return Dom.html(
      "a",
      { href: address({ game: game.id }) },
      Dom.html("small", {}, `#${game.id}`),
      Dom.html("span", { class: "players" }, ...players),
      Dom.html("span", { class: "name outcome" }, Viewer.verdict(game)),
      Dom.html("span", { class: game.forfeited ? "tag bad" : "tag" }, game.reason),
      Dom.html("small", {}, game.plies === 1 ? "1 move" : `${game.plies} moves`),
    );
  }

  /**
   * @param {string} id
   * @param {string | false} href false disables the link
   */
  function link(id, href) {
    if (href) element(id).setAttribute("href", href);
    else element(id).removeAttribute("href");
  }

  /** @param {Listing[]} chosen */
  function showList(chosen) {
    const pages = Math.max(1, Math.ceil(chosen.length / PAGE_SIZE));
    const page = Math.max(1, Math.min(pages, Math.trunc(Number(state().get("page"))) || 1));
    const all = games.length.toLocaleString("en");
    for (const key of FILTERS) select(key).value = state().get(key) ?? "";
    element("count").textContent =
      chosen.length === games.length ? all : `${chosen.length.toLocaleString("en")} of ${all}`;
    element("rows").replaceChildren(
      ...chosen.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(row),
    );
    element("none").hidden = chosen.length > 0;
    element("none").textContent = games.length ? "No game fits these filters." : "No games yet.";
    element("page").textContent = `Page ${page} of ${pages}`;
    link("earlier", page > 1 && address({ page: page - 1 }));
    link("later", page < pages && address({ page: page + 1 }));
    viewer.close();
    element("replay").hidden = true;
    element("list").hidden = false;
  }

  /**
   * @param {Listing} game
   * @param {Listing[]} chosen
   */
  async function showGame(game, chosen) {
    const asked = location.hash;
    const replay = await Archive.replay(game, tiles);
    if (location.hash !== asked) return;
    const place = chosen.indexOf(game);
    /** @param {Listing | undefined} other */
    const to = (other) => other !== undefined && address({ game: other.id, move: "" });
    element("game-title").replaceChildren(
      `Game ${game.id} `,
      Dom.html("small", {}, `round ${game.round}`),
    );
    link("to-list", address({ game: "", move: "" }));
    link("previous-game", to(chosen[place - 1]));
    link("next-game", to(chosen[place + 1]));
    element("list").hidden = true;
    element("replay").hidden = false;
    viewer.open(replay, Math.trunc(Number(state().get("move"))) || 0);
  }

  function route() {
    const id = state().get("game");
    const game = games.find((each) => String(each.id) === id);
    element("problem").hidden = true;
    scrollTo(0, 0);
    if (game) {
      showGame(game, chosenGames()).catch(report);
    } else {
      showList(chosenGames());
      if (id !== null) report(`There is no game ${id} here.`);
    }
  }

  const names = [...bots].sort(new Intl.Collator("en", { numeric: true }).compare);
  for (const [key, values] of Object.entries({ bot: names, opponent: names, ending: reasons })) {
    select(key).append(...values.map((value) => Dom.html("option", { value }, value)));
  }
  for (const key of FILTERS) {
    select(key).addEventListener("change", () => {
      location.hash = address({ [key]: select(key).value, page: "", game: "", move: "" });
    });
  }
  addEventListener("hashchange", route);
  route();
})();
