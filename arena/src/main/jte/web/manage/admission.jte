@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String code
@param String joinUrl
<section class="card">
  <h2>Admission</h2>
  @if(code.isEmpty())
    <p>There is no join code: only invitations admit.</p>
  @else
    <p><code class="join-code">${code}</code></p>
    <code class="secret">${joinUrl}${code}</code>
  @endif
  <div class="row" hidden="${!page.actor().isOrganiser()}">
    <a class="button" href="${page.at("/roster")}">Roster and invitations</a>
    @template.web.part.action(page = page, action = page.at("/code/new"), label = "New code", confirm = code.isEmpty() ? null : "The old code will stop working. Go on?")
    @if(!code.isEmpty())
      @template.web.part.action(page = page, action = page.at("/code/end"), label = "End the code", confirm = "Admit by invitation only?")
    @endif
  </div>
</section>
