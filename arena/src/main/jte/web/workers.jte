@import java.util.List
@import java.util.Locale
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.WorkerTable
@import kingmaker.arena.util.text.Words
@param PageContext page
@param List<WorkerTable.Row> workers
@param boolean distributed
@template.web.part.layout(page = page, title = "Workers", tab = "workers", body = @`
  !{long alive = workers.stream().filter(worker -> worker.state().isAlive()).count();}
  <section class="card" id="workers" data-live="/workers" data-every="2000">
    <h2>Workers <small>${alive} alive</small></h2>
    @if(!distributed)
      <p>This server plays its games itself. With a PostgreSQL database and <code>--distributed</code>, it hands them to workers on other machines.</p>
    @elseif(alive == 0)
      <p class="notice problem">No worker is alive, so no games are played. Start one with <code>kingmaker worker --db URL</code>.</p>
    @endif
    @if(!workers.isEmpty())
      <table>
        <thead><tr><th class="left">Worker</th><th class="left">State</th><th>Busy</th><th class="wide">Games</th><th>A minute</th><th class="wide">Heard</th></tr></thead>
        @for(WorkerTable.Row worker : workers)
          <tr>
            <th class="left wrap"><bdi>${worker.name()}</bdi></th>
            <td class="left"><span class="tag">${worker.state().toString()}</span></td>
            <td>${worker.jobs()}/${worker.slots()}</td>
            <td class="wide">${String.format(Locale.ROOT, "%,d", worker.games())}</td>
            <td>${String.format(Locale.ROOT, "%,.1f", worker.pace())}</td>
            <td class="wide">${Words.duration(worker.silence().toMillis() / 1000.0)} ago</td>
          </tr>
        @endfor
      </table>
      @for(WorkerTable.Row worker : workers)
        @if(worker.remark().isPresent())<p class="notice wrap"><bdi>${worker.remark().orElseThrow()}</bdi></p>@endif
      @endfor
      <p class="muted">Busy is the games in play, of those that it has room for. A minute is its recent pace in games.</p>
    @endif
  </section>
`)
