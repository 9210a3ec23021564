@import kingmaker.arena.server.web.PageContext
@param PageContext page
<p>Download a starter: <a href="${page.at("/starters/python")}">Python</a> · <a href="${page.at("/starters/java")}">Java</a> · <a href="${page.at("/starters/javascript")}">JavaScript</a> · <a href="${page.at("/starters/cpp")}">C++</a></p>
