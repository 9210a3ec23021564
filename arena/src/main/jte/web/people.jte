@import java.util.List
@import kingmaker.arena.server.web.PageContext
@import kingmaker.arena.store.Account
@param PageContext page
@param List<Account> people
@template.web.part.layout(page = page, title = "People", tab = "people", body = @`
  <section class="card">
    <h2>People <small>${people.stream().filter(person -> !person.archived()).count()}</small></h2>
    <p class="muted">Open a person to reset their password, make them an organiser, or archive or delete the account.</p>
    <div class="row">
      @template.web.part.action(page = page, action = "/staff-links/organiser", label = "Invite an organiser")
      @template.web.part.action(page = page, action = "/staff-links/revoke", label = "End unused staff links")
      <a class="button" href="/log">Log of changes</a>
    </div>
    @template.web.part.accounts(people = people.stream().filter(person -> !person.archived()).toList())
  </section>
  @if(people.stream().anyMatch(Account::archived))
    <details class="card" id="archived">
      <summary>Archived accounts</summary>
      @template.web.part.accounts(people = people.stream().filter(Account::archived).toList())
    </details>
  @endif
`)
