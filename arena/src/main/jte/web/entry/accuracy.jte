@import kingmaker.arena.server.competition.Stage
@import kingmaker.arena.server.web.LadderAccuracy
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.util.text.Words
@param PageContext page
@param LadderAccuracy.Reading reading
@param int version
<section class="card" id="accuracy">
  <h2>Accuracy ${reading.accuracy().label()} <small>version ${version}, in ${Words.count(reading.accuracy().games(), "game")} on the ladder${reading.waiting() == 0 ? "" : ", with " + Words.count(reading.waiting(), "older game") + " still to judge"}</small></h2>
  @template.report.accuracy(bot = reading.accuracy(), link = mistake -> Links.game(page.competition(), Stage.LADDER, mistake.game()) + "#move=" + mistake.number())
</section>
