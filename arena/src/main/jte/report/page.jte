@import gg.jte.Content
@import kingmaker.arena.report.site.PageHeading
@param PageHeading heading
@param String section
@param String subject = ""
@param String root = ""
@param Content head = null
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'self' file:">
  <title>${subject.isEmpty() ? "" : subject + " · "}${heading.title()}</title>
  <link rel="icon" href="${root}assets/icon.svg">
  <link rel="stylesheet" href="${root}assets/site.css">
  <link rel="stylesheet" href="${root}assets/charts.css">
  ${head}
</head>
<body>
<header class="masthead">
  <img src="${root}assets/icon.svg" alt="" width="40" height="40">
  <div>
    <h1>${heading.title()}</h1>
    <p>${String.join(" · ", heading.facts())}</p>
  </div>
  @if(heading.hasOverview())
    <nav>
      <a href="${root}index.html" aria-current="${section.equals("overview") ? "page" : "false"}">Overview</a>
      <a href="${root}games.html#" aria-current="${section.equals("games") ? "page" : "false"}">Games</a>
    </nav>
  @endif
</header>
<main>
  ${body}
</main>
<footer>Made with Kingmaker</footer>
</body>
</html>
