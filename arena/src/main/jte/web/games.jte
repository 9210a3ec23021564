@import java.util.*
@import java.util.stream.Stream
@import kingmaker.arena.server.competition.CompetitionGames
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.GameQuery
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param GameQuery query
@param CompetitionGames.Page found
@param List<String> bots
@param List<Integer> versions
@param List<String> reasons
!{FormView form = page.form(page.at("/games"), query.fields()); boolean insider = page.own().isPresent() || page.isStaff();}
@template.web.part.layout(page = page, title = "Games", tab = "games", body = @`
  <section class="card">
    <h2>Games</h2>
    <form class="filters" action="${form.action()}">
      @template.web.part.select(form = form, name = "stage", label = "Stage", choices = Arrays.stream(Stage.values()).filter(stage -> insider || !stage.isPrivate()).toList())
      @template.web.part.select(form = form, name = "team", label = "Team", choices = bots, none = "Any")
      @if(!versions.isEmpty())
        @template.web.part.select(form = form, name = "version", label = "Its version", choices = Stream.concat(Stream.of(GameQuery.ACTIVE), versions.stream().map(String::valueOf)).toList(), none = "Any")
      @endif
      @template.web.part.select(form = form, name = "result", label = "Its result", choices = GameQuery.RESULTS, none = "Any")
      @template.web.part.select(form = form, name = "reason", label = "Ending", choices = reasons, none = "Any")
      <button>Filter</button>
    </form>
    @if(query.filter().result().isPresent() && !form.has("team") && !query.stage().isPrivate())<p class="muted">Without a team, the result is the first seat's.</p>@endif
    @template.web.part.gameRows(page = page, stage = query.stage(), games = found.games(), query = query.from(query.filter().before()))
    @if(found.games().isEmpty())<p class="empty">${reasons.isEmpty() ? "No games yet." : "No game fits these filters."}</p>@endif
    <nav class="pager" aria-label="Pages">
      <a class="button" id="newest" href="${query.filter().before() == 0 ? null : form.action() + query.from(0)}">← Newest</a>
      <a class="button" id="older" href="${found.older().isEmpty() ? null : form.action() + query.from(found.older().getAsLong())}">Older →</a>
    </nav>
  </section>
`)
