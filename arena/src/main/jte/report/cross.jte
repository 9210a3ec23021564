@import kingmaker.arena.rating.CrossTable
@import kingmaker.arena.rating.Standings
@import kingmaker.arena.report.site.Axis
@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.report.site.CrossTableColours
@param Standings standings
!{int bots = standings.rows().size();}
<section class="card" id="cross">
  <h2>Cross table</h2>
  @if(bots <= 24)
    <div class="scroll">
      <table class="cross">
        <thead>
          <tr>
            <td></td>
            @for(Standings.Row row : standings.rows())<th title="${Labels.name(row)}">${row.rank()}</th>@endfor
          </tr>
        </thead>
        @for(Standings.Row row : standings.rows())
          <tr>
            <th class="left"><a class="name" href="${Labels.page(row)}"><small>${row.rank()}</small> ${Labels.name(row)}</a></th>
            @for(Standings.Row other : standings.rows())
              !{CrossTable.Cell cell = standings.crossTable().between(row, other);}
              @if(cell.games() == 0)
                <td class="${row == other ? "self" : "unplayed"}"></td>
              @else
                <td class="${CrossTableColours.of(cell)}"><a href="${Labels.games("bot", Labels.name(row), "opponent", Labels.name(other))}" title="Against ${Labels.name(other)}: ${cell.wins()} ahead, ${cell.draws()} level, ${cell.losses()} behind"><b>${Labels.number(cell.points())}</b> <span>of ${cell.games()}</span></a></td>
              @endif
            @endfor
          </tr>
        @endfor
      </table>
    </div>
    <p class="muted">The points that each row took from each column. A cell leads to its games.</p>
  @else
    !{Axis ranks = new Axis(0.5, bots + 0.5);}
    <div class="heat">
      <svg role="img" aria-label="Each bot's score against each other, by rank">
        @for(long rank : ranks.ticks())
          <text x="${ranks.across(rank)}%" y="-6">${rank}</text>
          <text class="side-tick" x="-6" y="${ranks.across(rank)}%" dy="4">${rank}</text>
        @endfor
        <rect class="unplayed" width="100%" height="100%"/>
        <svg viewBox="0 0 ${bots} ${bots}" preserveAspectRatio="none">
          @for(var shade : CrossTableColours.heatMap(standings).entrySet())
            <path class="${shade.getKey()}" d="${shade.getValue()}"/>
          @endfor
        </svg>
      </svg>
    </div>
    <p class="scale muted">All lost @for(int shade = 0; shade <= CrossTableColours.BEST; shade++)<i class="shade-${shade}"></i>@endfor All won</p>
    <p class="muted">Each row's score against each column, by rank${CrossTableColours.band(bots) > 1 ? ", in bands of " + CrossTableColours.band(bots) + " bots" : ""}. The figures are on the bots' pages.</p>
  @endif
</section>
