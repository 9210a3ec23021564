@import java.util.List
@import kingmaker.arena.bot.build.InstalledLanguages
@import kingmaker.arena.bot.process.ResourceLimits
@import kingmaker.arena.match.records.GameOptions
@import kingmaker.arena.match.records.TimeControl
@import kingmaker.arena.server.competition.CompetitionSettings
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.tournament.run.FixedSettings
@import kingmaker.arena.util.text.Words
@import kingmaker.sdk.game.Trait
@param PageContext page
@param String html
@param ResourceLimits limits
@param List<InstalledLanguages.Installed> languages
!{CompetitionSettings settings = page.competition().settings(); FixedSettings fixed = settings.fixedSettings(); TimeControl time = fixed.conditions().time(); CompetitionSettings.Quotas quotas = settings.quotas();}
@template.web.part.layout(page = page, title = "Rules", tab = "rules", scripts = List.of("diagrams"), body = @`
  <p class="reading">Below the rules are <a href="#limits">the clock and the limits</a> and <a href="#languages">the languages</a>. To write a bot, see <a href="${page.at("/guide")}">the guide</a> and <a href="/manual/authors/protocol">the protocol</a>.</p>
  <article class="card markdown reading">$unsafe{html}</article>
  <section class="card reading" id="limits">
    <h2>In this competition</h2>
    <table>
      <tr><th>Game</th><td>${settings.rules().game().title()} for ${Words.count(settings.rules().players(), "player")}, variant <code>${settings.rules().variant()}</code>@for(var option : GameOptions.of(settings.rules()).all().entrySet()), <code>${option.getKey()} = ${option.getValue().toString()}</code>@endfor</td></tr>
      @if(settings.rules().has(Trait.CHANCE))
        <tr><th>Chance</th><td>The referee draws each chance move, and no bot can predict it. The same bots then play from the other seats with the same luck.</td></tr>
      @endif
      @if(settings.rules().has(Trait.HIDDEN_INFORMATION))
        <tr><th>Hidden information</th><td>Your bot is sent only what its seat may know. Replays of finished games show everything.</td></tr>
      @endif
      @if(settings.rules().has(Trait.SIMULTANEOUS_MOVES))
        <tr><th>Simultaneous moves</th><td>The moves of a round are revealed together, once every seat has chosen.</td></tr>
      @endif
      @if(settings.rules().has(Trait.SCORES))
        <tr><th>Scores</th><td>Ratings and grades come from each game's ranks, and not from the size of its scores.@if(settings.form().getOrDefault("rank_by", "").strip().equalsIgnoreCase("score")) The final is ranked by each bot's total score.@endif</td></tr>
      @endif
      <tr><th>Clock</th><td>
        @if(time.hasBank())
          Your bot has ${time.bankMs()} ms for the whole game, and gains ${time.incrementMs()} ms after each of its moves.
        @else
          Your bot has ${time.moveMs()} ms for each move.
        @endif
        If it is over ${time.graceMs()} ms late, it forfeits the game. It has ${settings.play().settings().startupMs()} ms to start, and cannot think during another bot's turn.
      </td></tr>
      <tr><th>Openings</th><td>
        @if(fixed.book() != null)
          The first moves, at most ${fixed.book().longest()}, come from a book of ${Words.count(fixed.book().lines().size(), "opening")}. Each bot plays an opening from every seat.
        @elseif(fixed.openingPlies() > 0)
          A game opens with ${Words.count(fixed.openingPlies(), "random move")}. Each bot plays an opening from every seat.
        @else
          The bots play from the start position.
        @endif
      </td></tr>
      <tr><th>Move limit</th><td>${Words.count(fixed.conditions().maxPlies(), "move")} by all players together.</td></tr>
      <tr><th>Your bot</th><td>
        ${limits.memoryMb().isPresent() ? "At most " + limits.memoryMb().getAsLong() + " MB of memory." : "No limit on memory."}
        @if(limits.processes().isPresent())At most ${limits.processes().getAsLong()} ${limits.processes().getAsLong() == 1 ? "process" : "processes"}.@endif
        @if(limits.sandboxed())It has no network, and can read its own folder but not write to it. It may keep ${limits.scratchMb().getAsLong()} MB in <code>/tmp</code> while it runs.@endif
        Its build may take ${Words.count(limits.buildTime().toSeconds(), "second")}.
      </td></tr>
      <tr><th>Your team</th><td>At most ${Words.count(quotas.teamSize(), "member")}, ${Words.count(quotas.uploadsPerHour(), "upload")} an hour of ${quotas.uploadMb()} MB each, and ${Words.count(quotas.challengesPerDay(), "challenge")} a day.</td></tr>
      <tr><th>Deadline</th><td>${settings.deadline().toString()}.@if(settings.late().hours() > 0) Late uploads are taken until ${settings.late().end(settings.deadline()).toString()}. Each day that has begun costs ${settings.late().percentADay().toPlainString()}% of the points.@endif</td></tr>
    </table>
    <p>A bot also forfeits if it crashes, makes an illegal move or passes a limit. The protocol lists <a href="/manual/authors/protocol#forfeits">every cause</a>.</p>
    <p>A starter from this site has the game and the clock in <a href="${page.at("/competition.toml")}">competition.toml</a>. If they have changed since, or your bot is no starter, save that file in your bot's folder.</p>
  </section>
  <section class="card reading" id="languages">
    <h2>Languages on this server</h2>
    <table>
      @for(InstalledLanguages.Installed language : languages)
        <tr><th>${language.title()}</th><td>
          ${language.version()}, with its standard library${language.libraries().isEmpty() ? " only." : " and:"}
          @if(!language.libraries().isEmpty())<br><small>${String.join(", ", language.libraries())}</small>@endif
        </td></tr>
      @endfor
    </table>
    <p>Any other code that your bot needs must be in your upload.</p>
  </section>
`)
