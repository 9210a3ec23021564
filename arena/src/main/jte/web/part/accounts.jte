@import java.util.List
@import kingmaker.arena.store.Account
@param List<Account> people
<table>
  <thead><tr><th class="left">Name</th><th class="left">Username</th><td></td></tr></thead>
  @for(Account person : people)
    <tr>
      <th class="left wrap"><a href="/people/${person.id()}"><bdi>${person.name()}</bdi></a></th>
      <td class="left wrap">${person.username()}</td>
      <td>@if(person.organiser())<span class="tag">organiser</span>@endif</td>
    </tr>
  @endfor
</table>
