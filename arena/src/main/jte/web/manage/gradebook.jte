@import java.util.List
@import kingmaker.arena.server.competition.Rosters
@import kingmaker.arena.server.web.PageContext
@param PageContext page
<section class="card" id="gradebook">
  <h2>Back to the course system</h2>
  @if(!page.competition().settings().thresholds().isEmpty())
    <p>Upload the gradebook as your course system exports it. You get it back with one column filled. With Moodle's grading worksheet, the feedback is named the way Moodle takes it back.</p>
    <%-- This form changes nothing, so it has no id that would stop it from being sent again. --%>
    <form method="post" action="${page.at("/gradebook")}" class="stack" enctype="multipart/form-data">
      <input type="hidden" name="csrf" value="${page.token().get()}">
      <label class="field">Gradebook<input type="file" name="gradebook" data-most-bytes="${Rosters.MAX_BYTES}"></label>
      <label class="field">Heading of the column for the marks<input name="column" value="Grade" maxlength="200"></label>
      <details>
        <summary>Other headings</summary>
        @for(String kind : List.of("name", "first_name", "last_name", "id", "login", "email"))
          <label class="field">Heading of the ${kind.replace('_', ' ')}<input name="heading_${kind}" maxlength="200"></label>
        @endfor
        <label class="field">Encoding, if not Unicode<input name="encoding" placeholder="guessed" autocomplete="off"></label>
      </details>
      <p class="row">
        <button class="primary">Fill the gradebook</button>
        <button formaction="${page.at("/feedback.zip")}">Download the feedback</button>
      </p>
    </form>
  @endif
  <p>Download <a href="${page.at("/code.zip")}">everyone's code</a> for JPlag or MOSS.</p>
</section>
