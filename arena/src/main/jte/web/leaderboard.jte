@import java.util.List
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.AnnouncementTable
@import kingmaker.arena.util.text.Markdown
@param PageContext page
@param String live
@param List<AnnouncementTable.Announcement> news
@template.web.part.layout(page = page, title = "Leaderboard", tab = "ladder", body = @`
  @if(!page.competition().settings().description().isEmpty())<div class="card markdown" id="description">$unsafe{Markdown.htmlKeepingLines(page.competition().settings().description())}</div>@endif
  @for(AnnouncementTable.Announcement latest : news)
    <section class="card" id="latest-news">
      <div class="spread"><h2>Latest announcement</h2><a href="${page.at("/news")}">All news and files</a></div>
      @template.web.part.announcement(page = page, announcement = latest)
    </section>
  @endfor
  $unsafe{live}
`)
