@import java.util.List
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param List<Competition> competitions
@param Boolean ready
@template.web.part.layout(page = page, title = "Competitions", body = @`
  <div class="spread">
    <h2>Competitions</h2>
    @if(page.actor().isOrganiser())
      <a class="button primary" href="/new">New competition</a>
    @else
      <a class="button primary" href="/join">Join with a code</a>
    @endif
  </div>
  @if(!ready)
    <p class="card empty">This site has no organiser yet. Open the link that <code>kingmaker serve</code> printed.</p>
  @elseif(competitions.isEmpty())
    <p class="card empty">${page.actor().isOrganiser() ? "There is no competition yet." : page.actor().isSignedIn() ? "You are in no competition yet." : "No competition is public. Log in to see yours."}</p>
  @endif
  @template.web.part.tiles(page = page, competitions = competitions.stream().filter(Competition::isActive).toList())
  @if(!competitions.stream().allMatch(Competition::isActive))
    <details id="archived">
      <summary>Archived competitions</summary>
      @template.web.part.tiles(page = page, competitions = competitions.stream().filter(each -> !each.isActive()).toList())
    </details>
  @endif
`)
