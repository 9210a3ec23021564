@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param Account person
!{String here = "/people/" + person.id();}
@template.web.part.layout(page = page, title = person.name(), tab = "people", body = @`
  <section class="card question">
    <h2><bdi>${person.name()}</bdi> <small>${person.username()}</small>@if(person.organiser()) <span class="tag">organiser</span>@endif@if(person.archived()) <span class="tag">archived</span>@endif</h2>
    @if(page.actor().account().orElseThrow().id() == person.id())
      <p>This is you. Change your password on <a href="/account">your account's page</a>. Only another organiser can change your role.</p>
    @else
      <div class="row">
        @if(person.archived())
          @template.web.part.action(page = page, action = here + "/restore", label = "Restore")
        @else
          @template.web.part.resetButton(page = page, person = person, look = "")
          @template.web.part.action(page = page, action = here + (person.organiser() ? "/demote" : "/promote"), label = person.organiser() ? "Take the organiser's role" : "Make an organiser")
        @endif
        @if(!person.organiser())
          @if(!person.archived())@template.web.part.action(page = page, action = here + "/archive", label = "Archive")@endif
          @template.web.part.action(page = page, action = here + "/delete", label = "Delete", look = "danger")
        @endif
      </div>
    @endif
    <p><a href="/people">Back to all people</a></p>
  </section>
`)
