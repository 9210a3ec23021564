@import java.util.List
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Team
@param PageContext page
@param List<Team> teams
@for(int at = 0; at < teams.size(); at++)
  <a href="${Links.entry(page.competition(), teams.get(at))}"><bdi>${teams.get(at).name()}</bdi></a>${at + 1 < teams.size() ? "," : ""}
@endfor
