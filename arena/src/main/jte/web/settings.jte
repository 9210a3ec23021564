@import java.time.ZoneId
@import java.util.*
@import kingmaker.arena.match.records.TimeControl
@import kingmaker.arena.server.competition.CompetitionSettings
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.sdk.game.Game
@param PageContext page
@param Map<String, String> initial
@param List<Game> games
@param Boolean fixed
!{boolean isNew = page.within().isEmpty(); String title = isNew ? "New competition" : "Settings"; FormView form = page.form(page.sent().action(), initial); CompetitionSettings.Quotas quotas = CompetitionSettings.Quotas.DEFAULT;}
@template.web.part.layout(page = page, title = title, tab = "manage", body = @`
  @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
    <section class="card">
      <h2>${title}</h2>
      <p class="muted">Only the title and the deadline are needed. A blank field takes the value shown in grey.</p>
      <div class="fields">
        @template.web.part.field(form = form, name = "title", label = "Title", required = true)
        @template.web.part.field(form = form, name = "deadline", label = "Deadline", type = "datetime-local", required = true)
        @template.web.part.field(form = form, name = "zone", label = "Time zone", usual = "UTC", list = "zones")
      </div>
      <datalist id="zones">@for(String zone : new TreeSet<>(ZoneId.getAvailableZoneIds()))<option value="${zone}"></option>@endfor</datalist>
      <label class="field">Description<textarea name="description" rows="3">${form.get("description")}</textarea></label>
      @template.web.part.tick(form = form, name = "public", label = "Public: anyone may see the leaderboard and the games. Code, logs and grades stay private.")
    </section>
    <section class="card">
      <h2>Game and clock</h2>
      <p class="${fixed ? "notice" : "muted"}">${fixed ? "Bots have been uploaded, so the game, the clock and the limits on bots are fixed, and staff bots can only be added." : "The game, the clock, the limits on bots and the staff bots are fixed from the first upload on."}</p>
      <div class="fields">
        @template.web.part.select(form = form, name = "game", label = "Game", choices = games.stream().sorted(Comparator.comparing(game -> game.playerCounts().size())).map(Game::id).toList(), words = id -> games.stream().filter(game -> game.id().equals(id)).findAny().orElseThrow().title())
        @template.web.part.field(form = form, name = "max_plies", label = "Draw after this many plies", type = "number", usual = "the game's own")
        @template.web.part.field(form = form, name = "opening_plies", label = "Random opening plies", type = "number", usual = "the game's own")
      </div>
      @for(Game game : games)
        <fieldset class="fields" data-when="game=${game.id()}" aria-label="${game.title()}">
          @template.web.part.select(form = form, name = game.id() + ":variant", label = "Variant", choices = game.variants())
          @template.web.part.select(form = form, name = game.id() + ":players", label = "Players", choices = game.playerCounts())
          @for(var option : new TreeMap<>(game.options()).entrySet())
            @template.web.part.select(form = form, name = game.id() + ":option." + option.getKey(), label = "Option " + option.getKey(), choices = List.of(option.getValue(), !option.getValue()), words = on -> on.equals("true") ? "on" : "off")
          @endfor
        </fieldset>
      @endfor
      <div class="fields">
        @template.web.part.field(form = form, name = "move_ms", label = "Time for a move (ms)", type = "number", usual = TimeControl.DEFAULT_MOVE_MS, hint = "Shorter times give the ladder more games.")
        @template.web.part.field(form = form, name = "bank_ms", label = "Or a bank for the game (ms)", type = "number")
        @template.web.part.field(form = form, name = "increment_ms", label = "Added to the bank a move (ms)", type = "number", usual = 0)
        @template.web.part.field(form = form, name = "grace_ms", label = "Grace (ms)", type = "number", usual = TimeControl.DEFAULT_GRACE_MS)
      </div>
    </section>
    <section class="card">
      <h2>Limits</h2>
      <div class="fields">
        @template.web.part.field(form = form, name = "startup_ms", label = "A bot's start-up (ms)", type = "number", usual = 10000)
        @template.web.part.field(form = form, name = "memory_mb", label = "A bot's memory (MB)", type = "number", usual = 512)
        @template.web.part.field(form = form, name = "processes", label = "A bot's processes", type = "number", usual = 64)
        @template.web.part.field(form = form, name = "scratch_mb", label = "A bot's scratch space (MB)", type = "number", usual = 64)
        @template.web.part.field(form = form, name = "build_seconds", label = "A build's time (s)", type = "number", usual = 300)
        @template.web.part.field(form = form, name = "team_size", label = "Members of a team", type = "number", usual = quotas.teamSize())
        @template.web.part.field(form = form, name = "upload_mb", label = "Size of an upload (MB)", type = "number", usual = quotas.uploadMb())
        @template.web.part.field(form = form, name = "uploads_per_hour", label = "A team's uploads an hour", type = "number", usual = quotas.uploadsPerHour())
        @template.web.part.field(form = form, name = "challenges_per_day", label = "A team's challenges a day", type = "number", usual = quotas.challengesPerDay())
      </div>
    </section>
    <section class="card">
      <h2>Staff bots</h2>
      <p class="muted">They play on the ladder, and teams can challenge them. A hidden one plays only for grades. Saving gives you more rows.</p>
      @for(int row = 0; row < form.rows("staff"); row++)
        <div class="item row ends">
          @template.web.part.select(form = form, name = "staff." + row + ".sample", label = "Sample bot", choices = FormView.samples(), none = "None")
          @template.web.part.field(form = form, name = "staff." + row + ".name", label = "Name", usual = "the sample's")
          @template.web.part.field(form = form, name = "staff." + row + ".nodes", label = "Nodes a move", type = "number", usual = "by the clock")
          @template.web.part.field(form = form, name = "staff." + row + ".error_chance", label = "Chance of error", usual = "for perfect: 0 to 1")
          @template.web.part.tick(form = form, name = "staff." + row + ".hidden", label = "Hidden")
        </div>
      @endfor
    </section>
    <section class="card">
      <h2>Grade thresholds</h2>
      <p class="muted">After the deadline every team plays the staff bots from the same openings, and earns the points of each threshold that it reaches. Leave them blank for no grades.</p>
      @for(int row = 0; row < form.rows("grade"); row++)
        <div class="item row ends">
          @template.web.part.field(form = form, name = "grade." + row + ".against", label = "Against the staff bot named")
          @template.web.part.field(form = form, name = "grade." + row + ".percent", label = "A score of at least (%)")
          @template.web.part.field(form = form, name = "grade." + row + ".points", label = "Earns (points)")
        </div>
      @endfor
      <div class="fields">
        @template.web.part.field(form = form, name = "grading_rounds", label = "Grading rounds", type = "number", usual = 10, hint = "Openings against each staff bot.")
      </div>
    </section>
    <section class="card">
      <h2>The final</h2>
      <p class="muted">It begins by itself after the deadline, once all extensions have ended and all uploads are checked.</p>
      <div class="fields">
        @template.web.part.select(form = form, name = "format", label = "Format", choices = CompetitionSettings.FORMATS)
        @template.web.part.field(form = form, name = "rounds", label = "Rounds", type = "number", usual = "the format's own")
        @template.web.part.field(form = form, name = "games_per_bot", label = "Or games for each bot", type = "number", hint = "For a round-robin of a big field.")
      </div>
    </section>
    <button class="primary">${isNew ? "Create the competition" : "Save the settings"}</button>
  `)
`)
