@import kingmaker.arena.report.site.PageHeading
@param PageHeading heading
@template.report.page(heading = heading, section = "games", subject = "Games", head = @`
  <link rel="stylesheet" href="assets/board.css">
  <link rel="stylesheet" href="assets/viewer.css">
  <script defer src="assets/dom.js"></script>
  <script defer src="assets/artwork.js"></script>
  <script defer src="assets/board.js"></script>
  <script defer src="assets/archive.js"></script>
  <script defer src="assets/commentary.js"></script>
  <script defer src="assets/viewer.js"></script>
  <script defer src="assets/games.js"></script>
`, body = @`
  <noscript><p class="notice">The games need JavaScript.</p></noscript>
  <p id="problem" class="notice" role="alert" hidden></p>
  <section id="list" class="card" hidden>
    <h2>Games <small id="count"></small></h2>
    <form id="filters" class="filters">
      <label>Bot <select name="bot"><option value="">Any</option></select></label>
      <label>Opponent <select name="opponent"><option value="">Any</option></select></label>
      <label>Result
        <select name="result">
          <option value="">Any</option>
          <option value="won">Won</option>
          <option value="drawn">Drawn</option>
          <option value="lost">Lost</option>
          <option value="forfeited">Forfeited</option>
        </select>
      </label>
      <label>Ending <select name="ending"><option value="">Any</option></select></label>
      <label>Order
        <select name="order">
          <option value="">As played</option>
          <option value="shortest">Shortest first</option>
          <option value="longest">Longest first</option>
        </select>
      </label>
    </form>
    <div id="rows" class="game-rows"></div>
    <p id="none" class="empty" hidden></p>
    <nav class="pager" aria-label="Pages">
      <a id="earlier" class="button">← Previous</a>
      <span id="page"></span>
      <a id="later" class="button">Next →</a>
    </nav>
  </section>
  <section id="replay" hidden>
    <nav class="pager" aria-label="Games">
      <h2 id="game-title"></h2>
      <a id="to-list" class="button">List</a>
      <a id="previous-game" class="button" aria-label="Previous game">←</a>
      <a id="next-game" class="button" aria-label="Next game">→</a>
    </nav>
    @template.report.viewer()
  </section>
`)
