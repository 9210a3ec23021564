@import java.util.List
@import java.util.Map
@import kingmaker.arena.server.web.EntryView
@import kingmaker.arena.server.web.FormView
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.TeamRulings
@import kingmaker.arena.store.Version
@param PageContext page
@param EntryView entry
@param String here
!{TeamRulings rulings = entry.details().rulings(); boolean extended = entry.details().extended(); boolean begun = page.competition().phase().finalHasBegun();}
!{FormView extension = page.form(here + "/extend", extended ? Map.of("until", entry.details().deadline().local(), "final", rulings.finalWaits() ? "waits" : "goes-on") : Map.of()); FormView ban = page.form(here + "/disqualify");}
!{List<Integer> passed = entry.versions().stream().filter(version -> version.state() == Version.State.PASSED).map(Version::number).toList();}
<section class="card" id="rulings">
  <h2>Rulings</h2>
  @template.web.part.post(page = page, action = extension.action(), look = "row ends", body = @`
    @template.web.part.field(form = extension, name = "until", label = "Extend until (" + entry.details().deadline().zone() + ")", type = "datetime-local")
    @if(begun)
      <input type="hidden" name="final" value="goes-on">
    @else
      @template.web.part.select(form = extension, name = "final", label = "The final", choices = List.of("goes-on", "waits"), words = choice -> choice.equals("waits") ? "waits for this team" : "does not wait")
    @endif
    <button>Set the deadline</button>
  `)
  <p class="muted">The team is graded when its extension ends.${extended ? " A blank time takes the extension back." : ""}</p>
  @template.web.part.post(page = page, action = here + "/staff/versions", look = "row ends", file = true, body = @`
    <label class="field">Upload for the team, with no late penalty<input type="file" name="file" required data-most-bytes="${page.competition().settings().quotas().uploadBytes()}"></label>
    <button>Upload for the team</button>
  `)
  @if(passed.size() > 1)
    @template.web.part.post(page = page, action = here + "/staff/activate", look = "row ends", body = @`
      @template.web.part.select(form = page.form(here + "/staff/activate", Map.of("number", "" + entry.team().activeNumber())), name = "number", label = "Active version", choices = passed)
      <button>Set the version</button>
    `)
  @endif
  @if(!page.actor().isOrganiser())
    <p class="muted">Only an organiser can disqualify or reinstate a team.</p>
  @elseif(entry.team().disqualified())
    @template.web.part.action(page = page, action = here + "/reinstate", label = "Reinstate the team")
  @else
    @template.web.part.post(page = page, action = ban.action(), look = "row ends", body = @`
      @template.web.part.field(form = ban, name = "reason", label = "Reason, which the team sees")
      <button class="danger">Disqualify</button>
    `)
  @endif
</section>
@if(entry.grade().isPresent())
  !{FormView rounds = page.form(here + "/grade/rounds", Map.of("extra", "" + rulings.extraRounds())); FormView adjustment = page.form(here + "/grade/adjust", Map.of("points", rulings.adjustment().toPlainString(), "why", rulings.adjustmentReason()));}
  <section class="card" id="marking">
    <h2>Marking</h2>
    @template.web.part.post(page = page, action = rounds.action(), look = "row ends", body = @`
      @template.web.part.field(form = rounds, name = "extra", label = "Extra grading rounds, on top of " + page.competition().settings().gradingRounds(), type = "number", required = true)
      <button>Set the rounds</button>
    `)
    @template.web.part.post(page = page, action = adjustment.action(), look = "row ends", body = @`
      @template.web.part.field(form = adjustment, name = "points", label = "Points to add, such as 2 or -1.5", required = true)
      @template.web.part.field(form = adjustment, name = "why", label = "Reason, which the team sees")
      <button>Adjust the mark</button>
    `)
    @template.web.part.action(page = page, action = here + "/grade", label = "Grade now")
  </section>
@endif
