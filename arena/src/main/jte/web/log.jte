@import java.util.List
@import kingmaker.arena.server.competition.AuditLog
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.AuditTable
@param PageContext page
@param List<AuditTable.Change> changes
@template.web.part.layout(page = page, title = "Log of changes", tab = page.within().isPresent() ? "manage" : "people", body = @`
  <section class="card" id="log">
    <h2>Log of changes</h2>
    @if(page.within().isEmpty())<p class="muted">These are the changes to accounts, and the deleted competitions. Each competition has a log of its own under Manage.</p>@endif
    @for(AuditTable.Change change : changes)
      <div class="item">
        <p>@if(!change.team().isEmpty())<b><bdi>${change.team()}</bdi>:</b> @endif${change.action()}<br><small><bdi>${change.author()}</bdi> · ${page.time(change.time())}</small></p>
      </div>
    @else
      <p class="empty">No change is recorded.</p>
    @endfor
    @if(changes.size() == AuditLog.PAGE_SIZE)<p><a href="?before=${changes.get(changes.size() - 1).id()}">Older changes</a></p>@endif
  </section>
`)
