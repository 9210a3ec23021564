@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.AnnouncementTable
@import kingmaker.arena.util.text.Markdown
@param PageContext page
@param AnnouncementTable.Announcement announcement
<p><small><bdi>${announcement.author()}</bdi> · ${page.time(announcement.posted())}</small></p>
<div class="markdown">$unsafe{Markdown.htmlKeepingLines(announcement.markdown())}</div>
