@import java.util.List
@import kingmaker.arena.server.competition.Competition
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param List<Competition> competitions
<div class="tiles">
  @for(Competition competition : competitions)
    <section class="card">
      <h2><a href="${Links.to(competition)}">${competition.title()}</a></h2>
      <p>${PageContext.facts(competition)}<br><small>Deadline: ${competition.settings().deadline().toString()}</small></p>
      <p><span class="tag pending">${PageContext.phase(competition)}</span> <span class="tag">${competition.settings().isPublic() ? "Public" : "Members only"}</span></p>
    </section>
  @endfor
</div>
