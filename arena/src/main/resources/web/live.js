/**
 * What every page may use. An element with an id and `data-live` is kept up to date from that
 * address, every `data-every` milliseconds.
 */
(() => {
  /** Marks the reader's own row, which the shared standings can't know. */
  function markOwnRow() {
    const page = document.querySelector("[data-own]")?.getAttribute("data-own");
    for (const link of document.querySelectorAll("#standings a")) {
      if (link.getAttribute("href") === page) link.closest("tr")?.classList.add("own");
    }
  }

  /**
   * Replaces a region's content, but keeps what the reader has opened, scrolled to or focused.
   * @param {Element} region
   * @param {Element} fresh
   */
  function replace(region, fresh) {
    const scrolled = [...region.querySelectorAll(".scroll")].map((e) => [
      e.scrollLeft,
      e.scrollTop,
    ]);
    const opened = [...region.querySelectorAll("details[id][open]")].map(({ id }) => id);
    /** @type {() => HTMLElement[]} */
    const stops = () => [
      .../** @type {NodeListOf<HTMLElement>} */ (
        region.querySelectorAll("a, button, summary, [tabindex]")
      ),
    ];
    const focused = stops().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    region.replaceChildren(...fresh.childNodes);
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    for (const [index, box] of [...region.querySelectorAll(".scroll")].entries()) {
      const [left, top] = scrolled[index] ?? [0, 0];
      box.scrollTo(left, top);
    }
    stops()[focused]?.focus({ preventScroll: true });
    markOwnRow();
  }

  /**
   * Returns a region's HTML without its forms' ids, which differ in every response.
   * @param {Element} region
   */
  function content(region) {
    return region.innerHTML.replaceAll(/name="form-id" value="[^"]*"/g, "");
  }

  /** @param {Element} region */
  async function follow(region) {
    let shown = content(region);
    let every = Number(region.getAttribute("data-every"));
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, every));
      const selection = getSelection();
      const selecting = selection?.type === "Range" && region.contains(selection.anchorNode);
      if (document.hidden || selecting) continue;
      try {
        const answer = await fetch(region.getAttribute("data-live") ?? "");
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        const fresh = page.getElementById(region.id);
        region.classList.toggle("stale", !fresh);
        if (fresh) every = Number(fresh.getAttribute("data-every"));
        if (fresh && content(fresh) !== shown) {
          shown = content(fresh);
          replace(region, fresh);
        }
      } catch {
        region.classList.add("stale");
      }
    }
  }

  // Going back keeps what was typed into the form that led here.
  document.querySelector("[data-back]")?.addEventListener("click", (event) => {
    if (history.length > 1 && document.querySelector("#problem[hidden]")) {
      event.preventDefault();
      history.back();
    }
  });

  // The server hangs up on a file that is too large, and a browser then shows no reason.
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.mostBytes) {
      const most = Number(target.dataset.mostBytes);
      const tooLarge = (target.files?.[0]?.size ?? 0) > most;
      target.setCustomValidity(tooLarge ? `This file is larger than ${most / 2 ** 20} MB.` : "");
      target.reportValidity();
    }
  });

  // Logging in leads back to this page. The server never sees the part after "#", but a browser
  // keeps it through redirects.
  const login = document.querySelector(".masthead a[href^='/login?']");
  login?.addEventListener("click", () => {
    const next = new URLSearchParams({ next: location.pathname + location.search });
    login.setAttribute("href", `/login?${next}${location.hash}`);
  });
  document.querySelector("form[action='/login']")?.setAttribute("action", `/login${location.hash}`);

  // One team's version means nothing for another team.
  document.querySelector(".filters [name=team]")?.addEventListener("change", () => {
    document.querySelector(".filters [name=version]")?.closest("label")?.remove();
  });

  const zone = document.querySelector("form[action='/new'] [name=zone]");
  if (zone instanceof HTMLInputElement) {
    zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  }

  // A field marked `data-when="game=hill"` is shown and sent only with that choice.
  for (const form of document.querySelectorAll("form")) {
    const adapt = () => {
      const chosen = new FormData(form);
      for (const group of form.querySelectorAll("fieldset")) {
        const [name, value] = group.dataset.when?.split("=") ?? [];
        if (name) group.hidden = group.disabled = chosen.get(name) !== value;
      }
    };
    form.addEventListener("change", adapt);
    adapt();
  }

  markOwnRow();
  for (const region of document.querySelectorAll("[data-live]")) follow(region);
})();
