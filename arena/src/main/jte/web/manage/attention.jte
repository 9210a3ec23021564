@import kingmaker.arena.server.ladder.RecentWarnings
@import kingmaker.arena.server.web.Attention
@import kingmaker.arena.server.web.ManageView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.util.text.Printable
@import kingmaker.arena.util.text.Words
@param PageContext page
@param ManageView view
<section class="card" id="attention">
  <h2>Needs attention <small>${view.freeDisk()} free on the server's disk</small></h2>
  @for(Attention.Item item : view.attention())
    @if(item.subjects().size() > 8)
      <details>
        <summary>${item.text()} ${item.subjects().size()}</summary>
        <p>@template.web.manage.subjects(subjects = item.subjects())</p>
      </details>
    @else
      <p>${item.text()} @template.web.manage.subjects(subjects = item.subjects())</p>
    @endif
  @endfor
  @if(!view.warnings().isEmpty())
    <details id="warnings" open="${view.warnings().size() <= 5}">
      <summary>${Words.count(view.warnings().size(), "warning")} from the server</summary>
      <div class="stack">
        @for(RecentWarnings.Warning warning : view.warnings())
          <p><small>${page.time(warning.last())}${warning.count() > 1 ? ", " + warning.count() + " times" : ""}</small><br>${Printable.excerpt(warning.message(), 1000)}</p>
        @endfor
        @template.web.part.action(page = page, action = page.at("/warnings/clear"), label = "Clear the warnings", look = "small")
      </div>
    </details>
  @elseif(view.attention().isEmpty())
    <p class="muted">Nothing at the moment.</p>
  @endif
</section>
