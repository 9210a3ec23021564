@import kingmaker.arena.tournament.imports.Roster.Column
@import kingmaker.arena.server.competition.Rosters
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@param PageContext page
!{FormView form = page.form(page.at("/roster"));}
<section class="card">
  <h2>Upload a roster</h2>
  <p>A CSV file with a header row and the columns <code>name</code>, <code>id</code>, <code>email</code> and, if you set the teams, <code>team</code>. You first see who is added, changed and gone. Then you get a link for each new person, to send out yourself.</p>
  @template.web.part.post(page = page, action = form.action(), look = "stack", file = true, body = @`
    <label class="field">Roster<input type="file" name="roster" required data-most-bytes="${Rosters.MAX_BYTES}"></label>
    <details open="${form.faulty().equals("roster")}">
      <summary>Other headers, or an encoding</summary>
      <div class="fields">
        @for(Column column : Column.values())
          @if(column != Column.LATE)
            @template.web.part.field(form = form, name = column.setting(), label = "Header for " + column.name().toLowerCase(java.util.Locale.ROOT).replace('_', ' '), usual = "recognised")
          @endif
        @endfor
        @template.web.part.field(form = form, name = "encoding", label = "Encoding, if not Unicode", usual = "guessed", list = "encodings")
      </div>
      <datalist id="encodings">
        <option value="windows-1252">Western European</option>
        <option value="windows-1250">Central European</option>
        <option value="windows-1251">Cyrillic</option>
        <option value="windows-1254">Turkish</option>
        <option value="windows-1257">Baltic</option>
      </datalist>
    </details>
    <button class="primary">Preview</button>
  `)
</section>
