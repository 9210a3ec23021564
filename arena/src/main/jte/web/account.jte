@import java.util.List
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.AccountTable.Credential
@param PageContext page
@param List<Credential> tokens
@param String fresh
@param String url
!{FormView token = page.form("/account/tokens"); FormView password = page.form("/account/password");}
@template.web.part.layout(page = page, title = "Account", tab = "account", body = @`
  <h2><bdi>${page.actor().account().orElseThrow().name()}</bdi> <small>${page.actor().account().orElseThrow().username()}</small></h2>
  @if(!fresh.isEmpty())
    <section class="card">
      <h2>Your new token</h2>
      <p>Copy it now: it is not shown again.</p>
      <code class="secret">${fresh}</code>
      <p>Save it as <code>token.txt</code> beside your bot's folder, and run this in that folder:</p>
      <pre>kingmaker submit . --token-file ../token.txt</pre>
      <p class="muted">The environment variable <code>KINGMAKER_TOKEN</code> can replace the file. If your bot did not begin as a starter from this site, add <code>--server ${url}</code>.</p>
    </section>
  @endif
  <div class="pair top">
    <section class="card" id="tokens">
      <h2>API tokens</h2>
      <p class="muted">A token lets <code>kingmaker submit</code> and your scripts act as you.</p>
      @for(Credential each : tokens)
        <div class="item spread">
          <p><b><bdi>${each.label()}</bdi></b><br><small>Made ${page.time(each.created())}</small></p>
          @template.web.part.action(page = page, action = "/account/tokens/" + each.id() + "/revoke", label = "Revoke", look = "small danger")
        </div>
      @endfor
      @template.web.part.post(page = page, action = token.action(), look = "row ends", body = @`
        @template.web.part.field(form = token, name = "label", label = "Label", usual = "My laptop")
        <button class="primary">Make a token</button>
      `)
    </section>
    <section class="card">
      <h2>Password</h2>
      @template.web.part.post(page = page, action = password.action(), look = "stack", body = @`
        @template.web.part.field(form = password, name = "current", label = "Current password", type = "password", fill = "current-password", required = true)
        @template.web.part.newPassword(form = password, label = "New password")
        <button>Change the password</button>
      `)
      <p class="muted">This also ends your tokens and your other logins.</p>
    </section>
  </div>
`)
