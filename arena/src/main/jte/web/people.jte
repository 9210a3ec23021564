@import java.util.List
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param List<Account> people
@template.web.part.layout(page = page, title = "People", tab = "people", body = @`
  <section class="card">
    <h2>People <small>${people.size()}</small></h2>
    <table>
      <thead><tr><th class="left">Name</th><th class="left">Username</th><td></td></tr></thead>
      @for(Account person : people)
        <tr>
          <th class="left wrap"><bdi>${person.name()}</bdi></th>
          <td class="left wrap">${person.username()}</td>
          <td>@if(person.organiser())<span class="tag">organiser</span>@else @template.web.part.resetButton(page = page, person = person)@endif</td>
        </tr>
      @endfor
    </table>
  </section>
`)
