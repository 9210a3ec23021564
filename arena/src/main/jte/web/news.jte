@import java.util.List
@import java.util.Map
@import kingmaker.arena.server.competition.Announcements
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.AnnouncementTable
@import kingmaker.arena.store.AttachmentTable
@param PageContext page
@param List<AnnouncementTable.Announcement> announcements
@param List<AttachmentTable.Attachment> files
!{boolean organiser = page.actor().isOrganiser();}
@template.web.part.layout(page = page, title = "News", tab = "news", body = @`
  @if(organiser)
    <section class="card">
      <h2>Announce</h2>
      @template.web.part.post(page = page, action = page.at("/news"), look = "stack", body = @`
        <label class="field">Text, in Markdown<textarea name="text" rows="4" required>${page.form(page.at("/news")).get("text")}</textarea></label>
        <p class="muted">${page.competition().settings().isPublic() ? "This competition is public, so anyone" : "Every member"} can read the announcements and download the files. Kingmaker sends no mail.</p>
        <button class="primary">Post</button>
      `)
    </section>
  @endif
  @if(organiser || !files.isEmpty())
    <section class="card" id="files">
      <h2>Files</h2>
      @for(AttachmentTable.Attachment file : files)
        <div class="item spread">
          <p class="wrap"><a href="${page.file(file.fileName())}">${file.fileName()}</a> <small>${(file.size() + 1023) / 1024} KiB · ${page.time(file.added())}</small></p>
          @if(organiser)@template.web.part.action(page = page, action = page.file(file.fileName()) + "/delete", label = "Delete", look = "small danger")@endif
        </div>
      @endfor
      @if(organiser)
        @template.web.part.post(page = page, action = page.at("/files"), look = "row ends", file = true, body = @`
          <label class="field">A file of up to ${Announcements.MAX_FILE_BYTES >> 20} MiB<input type="file" name="file" required data-most-bytes="${Announcements.MAX_FILE_BYTES}"></label>
          <button>Hand out</button>
        `)
      @endif
    </section>
  @endif
  <section class="card" id="announcements">
    <h2>Announcements</h2>
    @for(AnnouncementTable.Announcement each : announcements)
      <div class="item">
        @template.web.part.announcement(page = page, announcement = each)
        @if(organiser)
          !{FormView form = page.form(page.at("/news/" + each.id()), Map.of("text", each.markdown()));}
          <details open="${!form.faulty().isEmpty()}">
            <summary>Edit or delete</summary>
            <div class="stack">
              @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
                <label class="field">Text, in Markdown<textarea name="text" rows="4" required>${form.get("text")}</textarea></label>
                <button class="small">Save</button>
              `)
              @template.web.part.action(page = page, action = form.action() + "/delete", label = "Delete", look = "small danger")
            </div>
          </details>
        @endif
      </div>
    @else
      <p class="empty">Nothing has been announced.</p>
    @endfor
  </section>
`)
