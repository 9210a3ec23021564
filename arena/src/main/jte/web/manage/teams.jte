@import java.util.List
@import java.util.stream.Collectors
@import kingmaker.arena.server.competition.Teams
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.ManageView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param List<Teams.Details> teams
@param ManageView view
<section class="card" id="teams">
  <h2>Teams <small>${teams.size()}</small></h2>
  @if(teams.isEmpty())
    <p class="empty">Nobody has joined yet.</p>
  @else
    <p class="muted">Open a team for its code and grade, or to extend its deadline, disqualify it or reset a password.@if(!view.marks().isEmpty()) A range under the points means that a score is too close to a threshold to be sure. More grading rounds narrow it.@endif</p>
    <table>
      <thead><tr><th class="left">Team and members</th><th>Entry</th>@if(!view.marks().isEmpty())<th>Points</th>@endif</tr></thead>
      @for(Teams.Details each : teams)
        <tr>
          <td class="left wrap">
            <a href="${Links.entry(page.competition(), each.team())}"><b><bdi>${each.team().name()}</bdi></b></a><br>
            <small>${each.members().isEmpty() ? "Nobody has joined" : each.members().stream().map(Account::name).collect(Collectors.joining(", "))}</small>
          </td>
          <td class="wrap">
            @if(each.extended())<span class="tag pending" title="${each.deadline().toString()}">extended</span>@endif
            @template.web.manage.entryState(team = each.team(), latest = view.latest().get(each.team().id()))
          </td>
          @if(!view.marks().isEmpty())
            <td>@template.web.manage.mark(mark = view.marks().get(each.team().id()), thresholds = page.competition().settings().thresholds())</td>
          @endif
        </tr>
      @endfor
    </table>
  @endif
</section>
