@import java.util.List
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.competition.Teams
@import kingmaker.arena.server.web.ManageView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String code
@param String joinUrl
@param List<Teams.Details> teams
@param ManageView view
!{Competition competition = page.competition();}
@template.web.part.layout(page = page, title = "Manage", tab = "manage", body = @`
  @template.web.manage.attention(page = page, view = view)
  <div class="pair">
    <section class="card">
      <h2>Competition <span class="tag pending">${PageContext.phase(competition)}</span></h2>
      <p>${competition.settings().isPublic() ? "Public" : "Members only"}. The deadline is ${competition.settings().deadline().toString()}, and the final is a ${competition.settings().finalFormat()}.</p>
      @if(page.actor().isOrganiser())
        <div class="row">
          <a class="button" href="${page.at("/settings")}">Settings</a>
          @if(competition.isActive() && !competition.phase().finalHasBegun())
            @template.web.part.action(page = page, action = page.at(competition.paused() ? "/resume" : "/pause"), label = competition.paused() ? "Resume the ladder" : "Pause the ladder")
          @endif
          @if(competition.phase() == Phase.OPEN)
            @template.web.part.action(page = page, action = page.at("/close"), label = "Close entries now", look = "danger")
          @endif
        </div>
        @if(competition.phase() != Phase.OPEN)
          @template.web.part.post(page = page, action = page.at("/reopen"), look = "row ends", body = @`
            @template.web.part.field(form = page.form(page.at("/reopen")), name = "deadline", label = "New deadline (" + competition.settings().deadline().zone() + ")", type = "datetime-local", required = true)
            <button>Reopen</button>
          `)
        @endif
      @endif
      <p>Download: <a href="${page.at("/grades.csv")}">grades (CSV)</a> · <a href="${page.at("/games.jsonl")}">all games (JSON lines)</a></p>
      <p><a href="${page.at("/log")}">Log of changes</a></p>
    </section>
    @template.web.manage.admission(page = page, code = code, joinUrl = joinUrl)
    @template.web.manage.finalControls(page = page, view = view)
    @template.web.manage.grading(page = page)
    @template.web.manage.gradebook(page = page)
    @template.web.manage.staffBots(page = page, uploads = view.staffUploads())
  </div>
  @template.web.manage.teams(page = page, teams = teams, view = view)
  @if(page.actor().isOrganiser())@template.web.manage.lifecycle(page = page)@endif
`)
