@import java.util.Map
@import kingmaker.arena.server.web.EntryView
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param EntryView entry
@param String here
!{FormView extension = page.form(here + "/extend", Map.of("until", entry.details().extended() ? entry.details().deadline().local() : "")); FormView ban = page.form(here + "/disqualify");}
<section class="card">
  <h2>Rulings</h2>
  @if(!page.competition().phase().finalHasBegun())
    @template.web.part.post(page = page, action = extension.action(), look = "row ends", body = @`
      @template.web.part.field(form = extension, name = "until", label = "Extend until (" + entry.details().deadline().zone() + ")", type = "datetime-local")
      <button>Set the deadline</button>
    `)
    <p class="muted">The final waits for an extension. A blank time ends it.</p>
  @endif
  @if(!page.actor().isOrganiser())
    <p class="muted">Only an organiser can disqualify or reinstate a team.</p>
  @elseif(entry.team().disqualified())
    @template.web.part.action(page = page, action = here + "/reinstate", label = "Reinstate the team")
  @else
    @template.web.part.post(page = page, action = ban.action(), look = "row ends", body = @`
      @template.web.part.field(form = ban, name = "reason", label = "Reason, which the team sees")
      <button class="danger" data-confirm="Take this team off the ladder?">Disqualify</button>
    `)
  @endif
</section>
