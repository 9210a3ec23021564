@import kingmaker.arena.server.competition.Members
@import kingmaker.arena.server.web.Links
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Members.Person person
<p class="wrap">
  <b><bdi>${person.name()}</bdi></b>
  <small>${java.util.stream.Stream.of(person.invitation().map(row -> row.studentId()), person.invitation().map(row -> row.email()), person.account().map(account -> account.username())).flatMap(java.util.Optional::stream).filter(text -> !text.isEmpty()).distinct().collect(java.util.stream.Collectors.joining(" · "))}</small>
  @if(person.team().isPresent())
    <small>· team</small> <a href="${Links.entry(page.competition(), person.team().get())}"><bdi>${person.team().get().name()}</bdi></a>
  @elseif(person.account().isPresent())
    <span class="tag failed">in no team</span>
  @endif
</p>
