@import kingmaker.arena.server.competition.Phase
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String code
@param String joinUrl
!{boolean open = page.competition().isActive() && page.competition().phase() == Phase.OPEN;}
<section class="card" id="admission">
  <h2>Admission</h2>
  @if(!open)
    <p>Entries are closed, so no join code admits anyone.</p>
  @elseif(code.isEmpty())
    <p>There is no join code: only invitations admit.</p>
  @else
    <p><code class="join-code">${code}</code></p>
    <code class="secret">${joinUrl}${code}</code>
  @endif
  <div class="row">
    <a class="button" href="${page.at("/roster")}">Roster and invitations</a>
    @if(page.actor().isOrganiser())
      <a class="button" href="${page.at("/assistants")}">Assistants</a>
      @if(open)
        @template.web.part.action(page = page, action = page.at("/code/new"), label = "New code")
        @if(!code.isEmpty())@template.web.part.action(page = page, action = page.at("/code/end"), label = "End the code")@endif
      @endif
    @endif
  </div>
</section>
