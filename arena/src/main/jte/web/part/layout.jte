@import gg.jte.Content
@import java.util.List
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String title
@param String tab = ""
@param List<String> scripts = java.util.List.of()
@param Content body
!{Competition competition = page.within().orElse(null); String site = competition == null ? "Kingmaker" : competition.title(); boolean full = tab.equals("projector");}
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · ${site}</title>
  <link rel="icon" href="/assets/icon.svg">
  @for(String sheet : List.of("site", "charts", "board", "viewer", "server", "manual"))
    <link rel="stylesheet" href="/assets/${sheet}.css">
  @endfor
  <script defer src="/assets/live.js"></script>
  @if(!scripts.isEmpty())
    @for(String script : List.of("dom", "artwork", "board", "archive", "commentary", "viewer", "remote"))
      <script defer src="/assets/${script}.js"></script>
    @endfor
    @for(String script : scripts)
      <script defer src="/assets/${script}.js"></script>
    @endfor
  @endif
</head>
<body class="${full ? "full" : null}" data-own="${page.own().map(team -> Links.bot(competition, team.name())).orElse(null)}">
<header class="masthead">
  <a class="home" href="/"><img src="/assets/icon.svg" alt="All competitions" width="40" height="40"></a>
  <div>
    <h1>${site}</h1>
    <p>${competition == null ? "Bot competitions" : PageContext.facts(competition)}</p>
  </div>
  <nav aria-label="Account">
    @if(full)
      <a href="${page.at("")}">Leave</a>
    @elseif(page.actor().isSignedIn())
      <a href="/" class="wide">Competitions</a>
      @if(page.actor().isOrganiser())<a href="/people" aria-current="${tab.equals("people") ? "page" : null}">People</a>@endif
      @if(page.actor().isOrganiser())<a href="/workers" aria-current="${tab.equals("workers") ? "page" : null}">Workers</a>@endif
      <a href="/account" class="name" title="Your account" aria-current="${tab.equals("account") ? "page" : null}">${page.actor().account().orElseThrow().name()}</a>
      @template.web.part.post(page = page, action = "/logout", body = @`<button>Log out</button>`)
    @else
      <a href="/join">Join</a>
      <a href="/login${Links.query("next", competition == null ? "" : page.at(""))}">Log in</a>
    @endif
  </nav>
  @if(competition != null && !full)
    <nav class="tabs" aria-label="Competition">
      <a href="${page.at("")}" aria-current="${tab.equals("ladder") ? "page" : null}">Leaderboard</a>
      <a href="${page.at("/rules")}" aria-current="${tab.equals("rules") ? "page" : null}">Rules</a>
      <a href="${page.at("/guide")}" aria-current="${tab.equals("guide") ? "page" : null}">Guide</a>
      @if(competition.phase().finalHasBegun())<a href="${page.at("/final")}" aria-current="${tab.equals("final") ? "page" : null}">Final</a>@endif
      <a href="${page.at("/news")}" aria-current="${tab.equals("news") ? "page" : null}">News</a>
      <a href="${page.at("/games")}" aria-current="${tab.equals("games") ? "page" : null}">Games</a>
      @if(page.own().isPresent())<a href="${Links.entry(competition, page.own().get())}" aria-current="${tab.equals("entry") ? "page" : null}">My team</a>@endif
      <a href="${page.at("/play")}" aria-current="${tab.equals("play") ? "page" : null}">Play</a>
      <a href="${page.at("/projector")}">Projector</a>
      @if(page.isStaff())<a href="${page.at("/manage")}" aria-current="${tab.equals("manage") ? "page" : null}">Manage</a>@endif
    </nav>
  @endif
</header>
<main>
  @if(!page.notice().isEmpty())<p id="notice" class="notice" role="status">${page.notice()}</p>@endif
  @if(competition != null && !competition.isActive())<p id="archived" class="notice">This competition is archived.</p>@endif
  <p id="problem" class="notice problem" role="alert" hidden="${page.problem().isEmpty()}">${page.problem()}</p>
  @if(!scripts.isEmpty())<noscript><p class="notice">This page needs JavaScript.</p></noscript>@endif
  ${body}
</main>
<footer>Made with Kingmaker · <a href="/download">Download</a> · <a href="/manual">Manual</a></footer>
</body>
</html>
