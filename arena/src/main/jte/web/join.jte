@import java.util.Map
@import kingmaker.arena.server.competition.Registration
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Registration.Offer offer
@param Boolean member
@param String refusal
!{FormView form = page.form(page.sent().action(), offer.invitation().map(to -> Map.of("name", to.name(), "username", offer.suggestedUsername())).orElse(Map.of()));}
@template.web.part.layout(page = page, title = "Join", body = @`
  <section class="card narrow">
    <h2>Join <bdi>${offer.competition().title()}</bdi></h2>
    <p class="muted">${PageContext.facts(offer.competition())}<br>Deadline: ${offer.competition().settings().deadline().toString()}</p>
    @if(offer.invitation().isPresent())<p>This invitation is for <b><bdi>${offer.invitation().get().name()}</bdi></b>.</p>@endif
    @if(refusal.isEmpty())
      @if(offer.invitation().isPresent() && page.actor().isSignedIn())
        <p class="notice" id="signed-in">You are logged in as <b><bdi>${page.actor().account().orElseThrow().name()}</bdi></b> (${page.actor().account().orElseThrow().username()}). The link works once. If it is someone else's, do not go on: it would no longer work for them.</p>
      @endif
      @if(offer.team().isPresent())
        <p>You join the team <b><bdi>${offer.team().get().name()}</bdi></b>${member ? ", and leave any other" : ""}.</p>
      @elseif(member)
        <p>You already have a team here.</p>
      @endif
      @template.web.part.post(page = page, action = form.action(), look = "stack", body = @`
        @if(!page.actor().isSignedIn())
          @template.web.part.newAccount(form = form)
        @endif
        @if(offer.team().isEmpty() && !member)
          @template.web.part.field(form = form, name = "team", label = "Team name", hint = "It stands on the leaderboard, and cannot change. Leave it blank to go by your username.")
        @endif
        <button class="primary">${member ? "Continue" : "Join"}</button>
      `)
    @elseif(page.problem().isEmpty())
      <p id="reason" class="notice problem" role="alert">${refusal}</p>
    @endif
    @if(!page.actor().isSignedIn())
      <p class="muted">Have an account? <a href="/login${Links.query("next", form.action())}">Log in first</a>.</p>
    @endif
  </section>
`)
