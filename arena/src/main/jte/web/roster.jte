@import java.util.List
@import kingmaker.arena.server.competition.Members
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param List<Members.Person> people
!{boolean organiser = page.actor().isOrganiser(); List<Members.Person> roster = people.stream().filter(person -> person.invitation().isPresent()).toList(); List<Members.Person> others = people.stream().filter(person -> person.invitation().isEmpty()).toList(); long joined = roster.stream().filter(person -> person.account().isPresent()).count();}
@template.web.part.layout(page = page, title = "Roster", tab = "manage", body = @`
  @if(organiser)@template.web.roster.upload(page = page)@endif
  @if(!others.isEmpty())
    <section class="card" id="unlisted">
      <h2>Not on the roster <small>${others.size()}</small></h2>
      @if(!roster.isEmpty())<p class="muted">They joined by a code. One who is also on the roster has two rows in the grade sheet, until an organiser matches them under Change.</p>@endif
      @for(Members.Person person : others)
        <div class="item spread">
          @template.web.roster.person(page = page, person = person)
          @if(organiser)<a class="button small" href="${page.at("/members/" + person.account().orElseThrow().id())}">Change</a>@endif
        </div>
      @endfor
    </section>
  @endif
  <section class="card" id="roster">
    <div class="spread">
      <h2>Roster <small>${joined} of ${roster.size()} have joined</small></h2>
      @if(organiser && joined < roster.size())@template.web.part.action(page = page, action = page.at("/roster/renew"), label = "New links for all who have not joined")@endif
    </div>
    @for(Members.Person person : roster)
      !{String here = page.at("/roster/" + person.invitation().orElseThrow().id());}
      <div class="item spread">
        @template.web.roster.person(page = page, person = person)
        <div class="row">
          @if(person.account().isPresent())
            <span class="tag passed">joined</span>
            @if(organiser)<a class="button small" href="${page.at("/members/" + person.account().get().id())}">Change</a>@endif
          @elseif(organiser)
            @template.web.part.action(page = page, action = here + "/renew", label = "New link", look = "small")
            @template.web.part.action(page = page, action = here + "/withdraw", label = "Withdraw", look = "small danger")
          @endif
        </div>
      </div>
    @else
      <p class="empty">Nobody is invited yet.</p>
    @endfor
  </section>
  @if(organiser)
    !{FormView move = page.form(page.at("/members"));}
    <section class="card" id="place">
      <h2>Put someone into a team</h2>
      <p class="muted">This works for any account, also one that was withdrawn. A new name makes a new team.</p>
      @template.web.part.post(page = page, action = move.action(), look = "row ends", body = @`
        @template.web.part.field(form = move, name = "username", label = "Username", required = true)
        @template.web.part.field(form = move, name = "team", label = "Team", required = true)
        <button>Move</button>
      `)
    </section>
  @endif
`)
