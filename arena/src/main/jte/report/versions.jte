@import kingmaker.arena.report.site.Labels
@import kingmaker.arena.report.site.VersionProgress
@import kingmaker.arena.util.text.Printable
@param VersionProgress progress
<section class="card versions">
  <h2>Progress of <bdi>${Printable.line(progress.bot())}</bdi></h2>
  @template.report.plot(plot = progress.plot(), label = "The Elo of each kept version")
  <details>
    <summary>As a table</summary>
    <table>
      <thead><tr><th class="left">Version</th><th class="left">Entered</th><th>Elo</th><th>Games</th></tr></thead>
      @for(VersionProgress.Step step : progress.steps())
        <tr>
          <td class="left"><a href="${Labels.page(step.row())}">v${step.version().number()}</a></td>
          <td class="left">${step.version().date()}</td>
          <td>${Math.round(step.row().elo())}</td>
          <td>${Labels.count(step.row().games())}</td>
        </tr>
      @endfor
    </table>
  </details>
</section>
