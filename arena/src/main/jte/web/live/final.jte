@import java.util.Optional
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.competition.FinalResult
@import kingmaker.arena.server.ladder.FinalStandings
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.tournament.format.Scheduler
@param Competition competition
@param String notice
@param Optional<FinalStandings> table
!{boolean finished = competition.phase() == Phase.FINISHED;}
<div id="live" class="stack" data-live="${Links.to(competition)}/live/final" data-every="${finished ? 15000 : 2000}">
  @if(competition.phase().finalHasBegun() && !notice.isEmpty())<p class="notice">${notice}</p>@endif
  @if(table.isEmpty())
    <p class="card empty">${finished ? "There are no results of a final." : competition.phase() == Phase.FINAL ? "The final is being prepared. Grading games come first." : "The final begins after the deadline, " + competition.settings().deadline() + "."}</p>
  @else
    !{Standings standings = table.get().standings(); Scheduler scheduler = table.get().scoreboard().scheduler(); String summary = String.join("\n", scheduler.summary());}
    <dl class="figures">
      !{FinalResult result = table.get().result(); boolean shared = result.winners().size() > 1;}
      <div class="card" id="winner">
        <dt>${finished ? (shared ? "Tied for first place" : "Winner") : shared ? "Tied in the lead" : "In the lead"}</dt>
        <dd>
          @for(String name : result.winners())<bdi>${name}</bdi><br>@else–@endfor
          @if(!result.level().isEmpty())
            <small>Level with <bdi>${String.join(", ", result.level())}</bdi>. Tie-break: ${result.tieBreak()}.</small>
          @elseif(!result.tieBreak().isEmpty())
            <small>Tie-break: ${result.tieBreak()}.</small>
          @elseif(shared)
            <small>No tie-break separates them.</small>
          @endif
        </dd>
      </div>
      <div class="card"><dt>Format</dt><dd>${competition.settings().finalFormat()}</dd></div>
      <div class="card"><dt>Games</dt><dd><a href="${Links.games(competition, Stage.FINAL, "")}">${Labels.count(table.get().played())}</a>@if(!finished) <small>of at most ${Labels.count(table.get().games())}</small>@endif</dd></div>
    </dl>
    @template.report.formatProgress(scheduler = scheduler, summary = summary, link = name -> Links.games(competition, Stage.FINAL, name))
    @template.report.standings(standings = standings, summary = scheduler.bracket().isEmpty() && scheduler.llrCurve().isEmpty() ? summary : "", link = row -> Links.bot(competition, row.name()), place = table.get()::placeOf, tags = table.get().status())
  @endif
</div>
