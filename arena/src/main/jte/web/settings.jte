@import java.time.ZoneId
@import java.util.*
@import kingmaker.arena.server.competition.CompetitionSettings
@import kingmaker.arena.server.competition.FormField
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.tournament.format.Formats
@import kingmaker.sdk.game.Game
@import kingmaker.sdk.game.Trait
@param PageContext page
@param Map<String, String> initial
@param List<Game> games
@param Boolean hasUploads
!{boolean isNew = page.within().isEmpty(); String title = isNew ? "New competition" : "Settings"; FormView form = page.form(page.sent().action(), initial);}
@template.web.part.layout(page = page, title = title, tab = "manage", body = @`
  @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
    <section class="card">
      <h2>${title}</h2>
      <p class="muted">Only the title and the deadline are needed. A blank field takes the value shown in grey.</p>
      <div class="fields">
        @template.web.part.field(form = form, name = "title", label = FormField.labelOf("title"), required = true)
        @template.web.part.field(form = form, name = "deadline", label = FormField.labelOf("deadline"), type = "datetime-local", required = true)
        @template.web.part.field(form = form, name = "zone", label = FormField.labelOf("zone"), usual = "UTC", list = "zones")
      </div>
      <datalist id="zones">@for(String zone : new TreeSet<>(ZoneId.getAvailableZoneIds()))<option value="${zone}"></option>@endfor</datalist>
      <label class="field">${FormField.labelOf("description")}<textarea name="description" rows="3">${form.get("description")}</textarea></label>
      @template.web.part.tick(form = form, name = "public", label = FormField.labelOf("public") + ": anyone may see the leaderboard and the games. Code, logs and grades stay private.")
    </section>
    <section class="card">
      <h2>Game and clock</h2>
      <p class="${hasUploads ? "notice" : "muted"}">If the game, the clock or the limits on bots change after an upload, all uploads are checked again and the ladder starts anew. You are asked first.</p>
      <div class="fields">
        @template.web.part.select(form = form, name = "game", label = FormField.labelOf("game"), choices = games.stream().sorted(Comparator.comparing(game -> game.playerCounts().size())).map(Game::id).toList(), words = id -> games.stream().filter(game -> game.id().equals(id)).findAny().orElseThrow().title())
        @template.web.part.settingGroup(form = form, group = FormField.Group.GAME)
        @template.web.part.select(form = form, name = "rate_by", label = FormField.labelOf("rate_by"), none = "the game's own", choices = List.of("wins", "ranks"))
      </div>
      @for(Game game : games)
        <fieldset class="fields" data-when="game=${game.id()}" aria-label="${game.title()}">
          @template.web.part.select(form = form, name = game.id() + ":variant", label = FormField.labelOf("variant"), choices = game.variants())
          @template.web.part.select(form = form, name = game.id() + ":players", label = FormField.labelOf("players"), choices = game.playerCounts())
          @for(var option : new TreeMap<>(game.options()).entrySet())
            @template.web.part.select(form = form, name = game.id() + ":option." + option.getKey(), label = FormField.labelOf("option." + option.getKey()), choices = List.of(option.getValue(), !option.getValue()), words = on -> on.equals("true") ? "on" : "off")
          @endfor
          @for(var option : new TreeMap<>(game.numberOptions()).entrySet())
            @template.web.part.field(form = form, name = game.id() + ":option." + option.getKey(), label = FormField.labelOf("option." + option.getKey()) + " (" + option.getValue().min() + " to " + option.getValue().max() + ")", usual = String.valueOf(option.getValue().defaultValue()))
          @endfor
        </fieldset>
      @endfor
      <div class="fields">
        @template.web.part.settingGroup(form = form, group = FormField.Group.CLOCK)
      </div>
    </section>
    <section class="card">
      <h2>Limits</h2>
      <div class="fields">
        @template.web.part.settingGroup(form = form, group = FormField.Group.LIMITS)
      </div>
    </section>
    <section class="card">
      <h2>Staff bots</h2>
      <p class="muted">They play on the ladder, and teams can challenge them. A hidden one plays only for grades. For a bot of your own, choose "your own upload" and name it, then upload it on Manage. Saving gives you more rows.</p>
      @for(int row = 0; row < form.rows("staff"); row++)
        <div class="item row ends">
          @template.web.part.select(form = form, name = "staff." + row + ".sample", label = FormField.labelOf("staff.N.sample"), choices = FormView.samples(), none = "None", words = choice -> choice.equals(CompetitionSettings.StaffBot.UPLOADED) ? "your own upload" : choice)
          @template.web.part.settingGroup(form = form, group = FormField.Group.STAFF_ROW, row = row)
        </div>
      @endfor
    </section>
    <section class="card">
      <h2>Grade thresholds</h2>
      <p class="muted">After the deadline every team plays the staff bots from the same openings, and earns the points of each threshold that it reaches. Leave them blank for no grades.</p>
      @for(int row = 0; row < form.rows("grade"); row++)
        <div class="item row ends">
          @template.web.part.settingGroup(form = form, group = FormField.Group.GRADE_ROW, row = row)
        </div>
      @endfor
      <div class="fields">
        @template.web.part.settingGroup(form = form, group = FormField.Group.GRADING)
      </div>
      <details open="${form.rows("place") > 3}">
        <summary>Points for a place in the final</summary>
        <fieldset class="stack">
          <p class="muted">A team earns the points of each row that it reaches, on top of its thresholds. No mark is then complete until the final is over.</p>
          @for(int row = 0; row < form.rows("place"); row++)
            <div class="item row ends">
              @template.web.part.settingGroup(form = form, group = FormField.Group.PLACE_ROW, row = row)
            </div>
          @endfor
        </fieldset>
      </details>
    </section>
    <section class="card">
      <h2>The final</h2>
      <p class="muted">It begins by itself after the deadline, once the uploads are checked. You can pause, shorten or stop it on Manage.</p>
      <div class="fields">
        @template.web.part.select(form = form, name = "format", label = FormField.labelOf("format"), choices = Formats.NAMES)
        @if(games.stream().anyMatch(game -> game.traits().contains(Trait.SCORES)))
          @template.web.part.select(form = form, name = "rank_by", label = FormField.labelOf("rank_by"), choices = List.of("score"), words = by -> "Total score", none = "The format's own order")
        @endif
        @template.web.part.settingGroup(form = form, group = FormField.Group.FINAL)
      </div>
    </section>
    <button class="primary">${isNew ? "Create the competition" : "Save the settings"}</button>
  `)
`)
