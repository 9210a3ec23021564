@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{boolean active = page.competition().isActive();}
<section class="card" id="lifecycle">
  <h2>Copy, archive or delete</h2>
  <p class="muted">An archived competition can still be read, and can be restored. Nobody joins or uploads, and its ladder and final wait.</p>
  <div class="row">
    <a class="button" href="${page.at("/copy")}">Copy</a>
    @template.web.part.action(page = page, action = page.at(active ? "/archive" : "/restore"), label = active ? "Archive" : "Restore")
    @template.web.part.action(page = page, action = page.at("/delete"), label = "Delete", look = "danger")
  </div>
</section>
