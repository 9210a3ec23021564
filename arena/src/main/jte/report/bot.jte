@import java.util.Optional
@import kingmaker.arena.match.analysis.Accuracy
@import kingmaker.arena.rating.CrossTable
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.TimeAndForfeits
@import kingmaker.arena.report.site.PageHeading
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.report.site.Plot
@import kingmaker.arena.report.site.TimeUse
@import kingmaker.arena.util.text.Printable
@import kingmaker.arena.util.text.Words
@param PageHeading heading
@param Standings standings
@param Standings.Row bot
@param Plot rating
@param Optional<Accuracy> accuracy
@param TimeAndForfeits timeAndForfeits
!{String name = Labels.name(bot); TimeUse time = timeAndForfeits.time();}
@template.report.page(heading = heading, section = "bot", subject = name, root = "../", body = @`
  <div class="pager">
    <h2><bdi>${name}</bdi></h2>
    <a class="button" href="../${Labels.games("bot", name)}">Its games</a>
  </div>
  <dl class="figures">
    <div class="card"><dt>Rank</dt><dd>${bot.rank()} <small>of ${standings.rows().size()}</small></dd></div>
    <div class="card"><dt>Elo</dt><dd>${Labels.elo(bot)} <small>${bot.games() == 0 ? "" : Labels.interval(bot)}</small></dd></div>
    <div class="card"><dt>Points</dt><dd>${Labels.number(bot.points())} <small>in ${Words.count(bot.games(), "game")}</small></dd></div>
    <div class="card"><dt>Won, drawn, lost</dt><dd>${bot.wins()} · ${bot.draws()} · ${bot.losses()}</dd></div>
  </dl>
  @if(bot.games() == 0)
    <p class="notice">This bot has no rated games yet.</p>
  @else
    <div class="pair">
      <section class="card" id="rating">
        <h2>Rating</h2>
        @template.report.plot(plot = rating, label = "Elo by the number of games played")
      </section>
      <section class="card" id="time">
        <h2>Time a move</h2>
        @if(time.moves() == 0)
          <p class="empty">It made no move.</p>
        @else
          <p>
            The mean of ${Words.count(time.moves(), "move")} is <b>${Labels.time(time.meanMicros())}</b>.
            <a href="../games.html#game=${time.slowest().game()}&amp;move=${time.slowest().number()}">The slowest</a>
            took <b>${Labels.time(time.slowest().micros())}</b>.
          </p>
          @template.report.bars(bars = time.histogram())
        @endif
      </section>
    </div>
    @if(accuracy.isPresent())
      <section class="card" id="accuracy">
        <h2>Accuracy ${accuracy.get().label()}</h2>
        @template.report.accuracy(bot = accuracy.get(), link = mistake -> "../games.html#game=" + mistake.game() + "&move=" + mistake.number())
      </section>
    @endif
    @if(!timeAndForfeits.notes().isEmpty())
      <section class="card" id="notes">
        <h2>Means of its notes</h2>
        <ul>
          @for(var note : timeAndForfeits.notes())
            <li>${Printable.line(Printable.excerpt(note.note(), 30))}: <b>${note.mean().toPlainString()}</b> <span class="muted">over ${Words.count(note.moves(), "move")}</span></li>
          @endfor
        </ul>
      </section>
    @endif
    <section class="card" id="forfeits">
      <h2>Forfeits</h2>
      @if(timeAndForfeits.causes().isEmpty())
        <p class="muted">None.</p>
      @else
        @template.report.bars(bars = timeAndForfeits.causes())
        @for(TimeAndForfeits.Example example : timeAndForfeits.examples())
          <h3><a href="../games.html#game=${example.game()}&amp;move=${example.forfeit().ply() + 1}">Game ${example.game()}</a> <span class="tag bad">${example.forfeit().cause().toString()}</span></h3>
          <pre>${Printable.block(example.forfeit().detail())}</pre>
        @endfor
        <p><a href="../${Labels.games("bot", name, "result", "forfeited")}">Every game that it forfeited</a></p>
      @endif
    </section>
    <section class="card" id="opponents">
      <h2>Opponents</h2>
      <div class="scroll">
        <table>
          <thead><tr><th class="left">Bot</th><th>Elo</th><th class="left" colspan="2">${standings.seats().size() > 2 ? "Ahead, level, behind" : "Won, drawn, lost"}</th><th>Score</th></tr></thead>
          @for(Standings.Row other : standings.rows())
            !{CrossTable.Cell cell = standings.crossTable().between(bot, other);}
            @if(cell.games() > 0)
              <tr>
                <th class="left"><a class="name" href="../${Labels.page(other)}">${Labels.name(other)}</a></th>
                <td>${Labels.elo(other)}</td>
                @template.report.record(wins = cell.wins(), draws = cell.draws(), losses = cell.losses())
                <td><a href="../${Labels.games("bot", name, "opponent", Labels.name(other))}">${Labels.percent(cell.points(), cell.games())}</a></td>
              </tr>
            @endif
          @endfor
        </table>
      </div>
    </section>
  @endif
`)
