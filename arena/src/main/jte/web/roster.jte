@import java.util.List
@import kingmaker.arena.server.competition.Rosters
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Invitation
@param PageContext page
@param List<Invitation> roster
@template.web.part.layout(page = page, title = "Roster", tab = "manage", body = @`
  <section class="card">
    <h2>Invite from a roster</h2>
    <p>Upload a CSV file with a header row and the columns <code>name</code>, <code>id</code>, <code>email</code> and, if you set the teams, <code>team</code>. You get a link for each new person, to send out yourself.</p>
    @template.web.part.post(page = page, action = page.at("/roster"), look = "row ends", file = true, body = @`
      <label class="field">Roster<input type="file" name="roster" required data-most-bytes="${Rosters.MAX_BYTES}"></label>
      <label class="field">Encoding, if not Unicode<input name="encoding" placeholder="guessed" list="encodings" autocomplete="off"></label>
      <datalist id="encodings">
        <option value="windows-1252">Western European</option>
        <option value="windows-1250">Central European</option>
        <option value="windows-1251">Cyrillic</option>
        <option value="windows-1254">Turkish</option>
        <option value="windows-1257">Baltic</option>
      </datalist>
      <button class="primary">Make the links</button>
    `)
  </section>
  <section class="card" id="roster">
    <h2>Roster <small>${roster.stream().filter(Invitation::accepted).count()} of ${roster.size()} have joined</small></h2>
    @if(roster.isEmpty())<p class="empty">Nobody is invited yet.</p>@endif
    @for(Invitation person : roster)
      <div class="item spread">
        @template.web.part.invited(person = person)
        @if(person.accepted())
          <span class="tag passed">joined</span>
        @else
          <div class="row">
            @template.web.part.action(page = page, action = page.at("/roster/" + person.id() + "/renew"), label = "New link", look = "small")
            @template.web.part.action(page = page, action = page.at("/roster/" + person.id() + "/withdraw"), label = "Withdraw", look = "small danger")
          </div>
        @endif
      </div>
    @endfor
  </section>
`)
