@import java.util.List
@import kingmaker.arena.server.competition.Members
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@import kingmaker.arena.store.Invitation
@import kingmaker.arena.store.Team
@param PageContext page
@param Members.Person person
@param List<Members.Person> people
@param List<Team> teams
!{Account account = person.account().orElseThrow(); String here = page.at("/members/" + account.id()); List<Members.Person> waiting = people.stream().filter(each -> each.account().isEmpty()).toList();}
@template.web.part.layout(page = page, title = person.name(), tab = "manage", body = @`
  <section class="card question">
    @template.web.roster.person(page = page, person = person)
    @if(person.invitation().isEmpty() && !waiting.isEmpty())
      <h2>Match with the roster</h2>
      !{List<Members.Person> alike = waiting.stream().filter(row -> row.resembles(account)).toList();}
      @template.web.part.post(page = page, action = here + "/link", look = "row ends", body = @`
        <label class="field">This is the same person as
          <select name="row" required>
            <option value="">Choose…</option>
            @for(Members.Person each : waiting)
              !{Invitation row = each.invitation().orElseThrow();}
              <option value="${row.id()}" selected="${alike.equals(List.of(each))}">${row.name()} ${row.studentId()} ${row.email()}</option>
            @endfor
          </select>
        </label>
        <button class="primary">Match</button>
      `)
      <p class="muted">They stay in their team. Their mark goes to that row of the roster, whose link stops working.</p>
    @endif
    <h2>Move to another team</h2>
    @template.web.part.post(page = page, action = page.at("/members"), look = "row ends", body = @`
      <input type="hidden" name="username" value="${account.username()}">
      @template.web.part.field(form = page.form(page.at("/members")), name = "team", label = "Team, or the name of a new one", list = "teams", required = true)
      <datalist id="teams">@for(Team team : teams)<option value="${team.name()}"></option>@endfor</datalist>
      <button>Move</button>
    `)
    @if(person.invitation().isPresent())
      <h2>The wrong account?</h2>
      <p class="muted">If ${account.username()} is not <bdi>${person.name()}</bdi>, free the row of the roster, and make a new link for it.</p>
      @template.web.part.action(page = page, action = page.at("/roster/" + person.invitation().get().id() + "/unlink"), label = "Mark as not joined")
    @endif
    <h2>Dropped the course?</h2>
    @template.web.part.action(page = page, action = here + "/withdraw", label = "Withdraw", look = "danger")
    <p><a href="${page.at("/roster")}">Back to the roster</a> · <a href="/people/${account.id()}">Their account</a></p>
  </section>
`)
